program p;
var a: integer = 3; // error: syntax
begin write(a) end.
// says: gets no value
