program p;
var r: real;
begin write(1 / r) end. // fault: division-by-zero
