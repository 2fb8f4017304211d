program p;
var q: ^char;
begin new(q); dispose(q); dispose(q) end. // fault: disposed-pointer
