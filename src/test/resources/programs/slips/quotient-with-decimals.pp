program slip;
var a, b: integer; r: real;
begin
  write(a / b:5:2); // error: integer-division
  write(a, b, r)
end.
// says: fraction
// mended
