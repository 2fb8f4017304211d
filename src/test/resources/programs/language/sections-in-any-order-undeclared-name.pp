// Sections repeat in any order, and a name is visible only from its declaration on.
program early;
procedure show; begin write(later) end; // error: undeclared-name
var later;
begin later := 1; show end.
