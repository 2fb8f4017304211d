program p;
var r: record ! : integer end; // error: bad-character
begin end.
