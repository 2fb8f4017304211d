program slip;
var a, b: integer; r: real;
begin
  writeln("it's"); // error: bad-character
  write(a, b, r)
end.
// says: plain apostrophe
// mended
