program p;
var x, y;
procedure q(var a, b); begin a := 1; b := 2 end;
begin q(x, y); write(x, y) end.
// prints: 1
// prints: 2
