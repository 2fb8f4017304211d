program p;
const n := 3; // error: syntax
begin write(n) end.
// mended
