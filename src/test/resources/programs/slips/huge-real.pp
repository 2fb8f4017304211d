program slip;
var a, b: integer; r: real;
begin
  r := 1e999; // error: number-too-large
  write(a, b, r)
end.
// says: largest real
