program slip;
var a, b: integer; r: real;
begin
  if a = 1 then; b := 2 else b := 3; // error: syntax
  write(a, b, r)
end.
// says: just after this 'then'
