program slip;
var a, b: integer; r: real;
begin
  a = 1; // error: syntax
  write(a, b, r)
end.
// says: to assign, write ':='
// mended
