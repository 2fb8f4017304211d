program slip;
var a, b: integer; r: real;
begin
  a := r; // error: type-mismatch
  write(a, b, r)
end.
// says: round
// mended
