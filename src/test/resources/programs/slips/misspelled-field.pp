program p;
var r: record count: integer end;
begin r.cuont := 1 end. // error: undeclared-name
// mended
