program main;
import from maths : calls, function fact(n: integer): integer;
var k: integer;
begin
  write('k? ');
  read(k);
  writeln(k, '! = ', fact(k), ', in ', calls, ' calls')
end.
