program slip;
var a, b: integer; r: real;
begin
  if 0 < a < 9 then b := 2; // error: syntax
  write(a, b, r)
end.
// says: cannot be chained
