program slip;
var a, b: integer; r: real;
begin
  r := 1 + a / b; // error: integer-division
  write(a, b, r)
end.
// says: a div b
// mended
