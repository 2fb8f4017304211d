program slip;
var a, b: integer; r: real;
begin
  a := 1; var c: integer; c := 2; // error: syntax
  write(a, b, r)
end.
// says: among statements
