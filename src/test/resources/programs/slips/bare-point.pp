program slip;
var a, b: integer; r: real;
begin
  r := .5; // error: syntax
  write(a, b, r)
end.
// says: a digit on each side
// mended
