program slip;
var a, b: integer; r: real;
begin
  abs(a); // error: type-mismatch
  write(a, b, r)
end.
// says: must be used
