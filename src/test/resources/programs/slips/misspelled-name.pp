program slip;
var a, b: integer; r: real;
begin
  wirte(a); // error: undeclared-name
  write(a, b, r)
end.
// says: did you mean 'write'
// mended
