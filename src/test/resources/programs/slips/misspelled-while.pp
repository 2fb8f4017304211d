program slip;
var a, b: integer; r: real;
begin
  whille a < 1 do a := 2; // error: syntax
  write(a, b, r)
end.
// says: did you mean 'while'
// mended
