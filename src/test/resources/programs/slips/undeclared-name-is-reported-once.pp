program slip;
var a, b: integer; r: real;
begin
  zebra := 1; zebra := zebra + 1; // error: undeclared-name
  write(a, b, r)
end.
// says: not declared
