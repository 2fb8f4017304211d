program slip;
var a, b: integer; r: real;
begin
  a++; // error: syntax
  write(a, b, r)
end.
// says: a := a + 1
// mended
