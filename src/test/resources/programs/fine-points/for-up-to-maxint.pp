program p;
var i;
procedure q; begin for i := maxint - 1 to maxint do write(maxint - i) end;
begin q end.
// prints: 1
// prints: 0
