program slip;
var a, b: integer; r: real;
begin
  r := a / b * 1.0; // error: integer-division
  write(a, b, r)
end.
// says: fraction
// mended
