// A fault exits with 3 and names its code, its line and the calls that led there; earlier output is kept.
program main;
import from maths : a, b, divide;
begin
  write(1);
  read(a, b); // fault: bad-input
  divide;
  write(a * a)
end.
module maths;
export : a, b, divide;
var a, b;
procedure divide;
begin
  a := a / b
end;
// input: 8 two
// prints: 1
