program slip;
var a, b: integer; r: real;
begin
  if a == 1 then b := 2; // error: syntax
  write(a, b, r)
end.
// says: write '='
// mended
