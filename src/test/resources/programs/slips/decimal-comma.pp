program slip;
var a, b: integer; r: real;
begin
  r := 3,14; // error: syntax
  write(a, b, r)
end.
// says: not a comma
// mended
