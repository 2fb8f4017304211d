program slip;
var a, b: integer; r: real;
begin
  for a := 1 to 2 do for a := 1 to 2 do b := 1; // error: not-assignable
  write(a, b, r)
end.
// says: counts a 'for' loop
