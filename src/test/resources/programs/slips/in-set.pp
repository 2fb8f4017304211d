program slip;
var a, b: integer; r: real;
begin
  if a in [1, 2] then b := 1; // error: unsupported
  write(a, b, r)
end.
// says: no sets
