program slip;
var a, b: integer; r: real;
begin
  a; // error: type-mismatch
  write(a, b, r)
end.
// says: no statement
