// Numbers are separated by any white space, a char is the very next one, and readln drops the rest of the line.
program main;
var a, b: integer; x, y: real; c, d: char;
begin
  read(a, b); readln(x); // fault: bad-input
  readln;
  read(c, d); readln(y);
  writeln(a + b, ' ', x, ' [', c, d, '] ', y)
end.
// input: 1 2 many
