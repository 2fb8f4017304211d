// In write a bare number or boolean ends the line; strings, chars and widths do not; writeln is Pascal's.
program main;
var i; r: real;
begin
  write('sum = ', 12);
  write(true, 2.5);
  for i := 1 to 3 do write(i:1, ' ');
  write('x');
  writeln;
  writeln(1, 2, false, 'z');
  writeln('[', 42:5, '|', -42:2, '|', 'ab':4, '|', 'c':2, '|', true:6, ']');
  r := 3.14159;
  writeln('[', r:8:2, '|', -r:1:3, ']');
  write(5.5 * 2.3, 0.1 + 0.2, 1 / 3.0, 3.0, 1.5e3)
end.
// prints: sum = 12
// prints: true
// prints: 2.5
// prints: 1 2 3 x
// prints: 12falsez
// prints: [   42|-42|  ab| c|  true]
// prints: [    3.14|-3.142]
// prints: 12.65
// prints: 0.3
// prints: 0.333333333333333
// prints: 3.0
// prints: 1500.0
