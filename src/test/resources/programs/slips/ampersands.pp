program slip;
var a, b: integer; r: real;
begin
  if (a > 1)&&(b > 1) then b := 2; // error: bad-character
  write(a, b, r)
end.
// says: write 'and'
// mended
