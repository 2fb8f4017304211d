program p;
var t: array[10] of integer; // error: syntax
begin write(t[1]) end.
// mended
