program slip;
var a, b: integer; r: real;
begin
  case a of 1..5: b := 1; 3: b := 2 end; // error: duplicate-name
  write(a, b, r)
end.
// says: already covered
