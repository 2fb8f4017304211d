program p;
type integer = real; t = char;
var r: integer;
procedure q; type t = boolean; var b: t; begin b := true; write(b) end;
begin r := 1; write(r); q end.
// prints: 1.0
// prints: true
