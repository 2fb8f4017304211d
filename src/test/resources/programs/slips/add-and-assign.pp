program slip;
var a, b: integer; r: real;
begin
  a += 2; // error: syntax
  write(a, b, r)
end.
// says: a := a +
