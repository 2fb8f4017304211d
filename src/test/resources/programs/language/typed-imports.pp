// Imports carry their types, may use type names declared further down, and ignore parameter names.
program main;
import from maths : calls, function gcd(a, b: integer): integer, var table: array[1..3] of integer,
  procedure scale(var p: vector; k: real), var ratio: real;
type vector = record x, y: real end;
var v: vector;
begin
  write(gcd(84, 36), calls, table[1]);
  v.x := 1; v.y := -2; ratio := 0.5; scale(v, 3);
  write(v.x, v.y)
end.
module maths;
export : calls, gcd, table, scale, ratio;
const size = 3;
type point = record x: real; y: real end;
var calls; table: array[1..size] of integer; ratio: real;
function gcd(m: integer; n: integer): integer;
begin
  calls := calls + 1; table[calls] := m;
  if n = 0 then gcd := m else gcd := gcd(n, m mod n)
end;
procedure scale(var q: point; factor: real);
begin q.x := q.x * factor * ratio; q.y := q.y * factor end;
// prints: 12
// prints: 3
// prints: 84
// prints: 1.5
// prints: -6.0
