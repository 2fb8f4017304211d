program slip;
var a, b: integer; r: real;
begin
  a := b % 2; // error: bad-character
  write(a, b, r)
end.
// says: write 'mod'
// mended
