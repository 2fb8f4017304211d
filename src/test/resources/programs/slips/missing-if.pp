program p;
var a;
begin
  a = 1 then a := 2 else a := 3 // error: syntax
end.
// says: 'if', 'while' or 'for'
