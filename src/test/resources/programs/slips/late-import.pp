program p;
var a;
import from m : b; // error: syntax
begin write(a, b) end.
// says: move it up
