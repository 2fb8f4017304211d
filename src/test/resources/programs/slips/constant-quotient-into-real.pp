program p;
const half = 1 / 2; // error: integer-division
begin write(half * 3.0) end.
// mended
