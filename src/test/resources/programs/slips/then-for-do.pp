program slip;
var a, b: integer; r: real;
begin
  while a < 1 then a := 2; // error: syntax
  write(a, b, r)
end.
// says: expected 'do'
// mended
