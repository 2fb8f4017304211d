program slip;
var a, b: integer; r: real;
begin
  if a = 1 then b := 2; a := 3; else b := 3; // error: syntax
  write(a, b, r)
end.
// says: one statement only
