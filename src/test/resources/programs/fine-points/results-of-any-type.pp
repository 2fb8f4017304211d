program p;
type pair = record x, y: integer end; ref = ^pair;
var a: pair;
function f: pair; begin f.x := 1; f.y := 2 end;
function g: ref; var r: ref; begin new(r); r^ := f; g := r end;
begin a := f; write(a.x + g^.y) end.
// prints: 3
