// The linker checks var, bounds, field names, results and the types inferred for bare imports.
program main;
import from lib : procedure clear(n: integer); // error: type-mismatch
import from lib : var table: array[0..9] of integer; // error: type-mismatch
import from lib : var origin: record y, x: integer end; // error: type-mismatch
import from lib : function half(n: integer): integer; // error: type-mismatch
import from lib : ratio; // error: type-mismatch
begin
  clear(1);
  write(table[1], origin.x, half(3), ratio)
end.
module lib;
export : clear, table, origin, half, ratio;
var table: array[1..10] of integer;
  origin: record x, y: integer end;
  ratio: real;
procedure clear(var n: integer); begin n := 0 end;
function half(n: integer): real; begin half := n * 0.5 end;
