program slip;
var a, b: integer; r: real;
begin
  a := b – 1; // error: bad-character
  write(a, b, r)
end.
// says: U+2013
// mended
