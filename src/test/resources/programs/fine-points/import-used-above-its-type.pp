program p;
import from m : var v: pair;
procedure q; begin v.y := 4; write(v.y) end;
type pair = record x, y: integer end;
begin q end.
module m;
export : v;
var v: record x, y: integer end;
// prints: 4
