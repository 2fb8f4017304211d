program main;
import from fractions : procedure reduce(var top, bottom: integer);
var a, b;
begin
  read(a, b);
  reduce(a, b);
  writeln(a, '/', b)
end.
