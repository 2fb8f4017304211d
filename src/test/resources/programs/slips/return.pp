program slip;
var a, b: integer; r: real;
begin
  return a; // error: syntax
  write(a, b, r)
end.
// says: no 'return'
