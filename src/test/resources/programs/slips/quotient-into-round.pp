program slip;
var a, b: integer; r: real;
begin
  a := round(a * 2 / b); // error: integer-division
  write(a, b, r)
end.
// says: fraction
// mended
