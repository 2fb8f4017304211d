// Wrong argument counts and types, names declared twice in a routine or a record, and an exported type.
program main;
export : pair; // error: bad-export
type pair = record a: integer;
  A: real end; // error: duplicate-name
function sum(a, b: integer): integer;
var b; // error: duplicate-name
begin sum := a end;
function twice(n: integer): integer; begin twice := 2 * n end;
begin
  write(twice(1, 2)); // error: wrong-arguments
  write(twice()); // error: wrong-arguments
  write(twice('c')); // error: type-mismatch
  write(sum(1, 2))
end.
