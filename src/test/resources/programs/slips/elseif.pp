program slip;
var a, b: integer; r: real;
begin
  if a = 1 then b := 2 elseif a = 2 then b := 3 else b := 4; // error: syntax
  write(a, b, r)
end.
// says: else if
// mended
