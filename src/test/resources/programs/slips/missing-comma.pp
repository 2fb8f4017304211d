program slip;
var a, b: integer; r: real;
begin
  writeln('a = ' a); // error: syntax
  write(a, b, r)
end.
// says: expected ','
// mended
