program slip;
var a, b: integer; r: real;
begin
  case a of b: b := 1 end; // error: type-mismatch
  write(a, b, r)
end.
// says: a constant is needed
