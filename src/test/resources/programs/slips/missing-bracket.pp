program slip;
var a, b: integer; r: real;
begin
  a := (b + 1; // error: syntax
  write(a, b, r)
end.
// says: expected ')'
// mended
