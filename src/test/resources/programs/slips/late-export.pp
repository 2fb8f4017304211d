program p;
var a;
export : a; // error: syntax
begin write(a) end.
// says: move it up
