program p;
  a, b: integer; // error: syntax
begin write(a, b) end.
// mended
