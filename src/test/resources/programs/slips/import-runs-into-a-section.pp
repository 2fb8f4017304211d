program p;
import from m : a type t = char; // error: syntax
begin write(a) end.
// mended
