program slip;
var a, b: integer; r: real;
begin
  for (a = 0; a < 3; a++) b := 1; // error: syntax
  write(a, b, r)
end.
// says: for i := 1 to n do
