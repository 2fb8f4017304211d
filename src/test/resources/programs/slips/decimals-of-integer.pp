program slip;
var a, b: integer; r: real;
begin
  write(a:5:2); // error: type-mismatch
  write(a, b, r)
end.
// says: only a real
