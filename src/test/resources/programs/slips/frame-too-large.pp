program p;
procedure q;
var a, b: array[1..40000000] of integer; // error: too-large
begin end;
begin q end.
