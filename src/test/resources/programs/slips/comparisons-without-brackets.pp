program slip;
var a, b: integer; r: real;
begin
  if a < 1 and b < 2 or a = b then b := 2; // error: syntax
  write(a, b, r)
end.
// says: (a < 1) and (b < 2) or (a = b)
// mended
