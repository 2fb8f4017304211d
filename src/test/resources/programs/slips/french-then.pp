program slip;
var a, b: integer; r: real;
begin
  if a < 1 alors a := 2; // error: syntax
  write(a, b, r)
end.
// says: did you mean 'then'
// mended
