// Sections repeat in any order, and a name is visible only from its declaration on.
program main;
var a;
const two = 2;
procedure bump; begin a := a + two end;
type row = array[1..two] of integer;
const three = two + 1;
var r: row;
function last: integer; begin last := r[two] end;
var b;
begin bump; b := three; r[2] := a * b; write(last) end.
// prints: 6
