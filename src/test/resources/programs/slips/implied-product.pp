program slip;
var a, b: integer; r: real;
begin
  a := 2b; // error: syntax
  write(a, b, r)
end.
// says: needs its '*'
// mended
