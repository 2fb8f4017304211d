program p;
type one = record x: integer end;
function f(a: one): one; begin f := a end;
procedure q; var a, b: one; begin b := a; a := f(b); write(1) end;
begin q end.
// prints: 1
