program p;
var a;
begin
  a = 1; a = 2; // error: syntax // error: syntax
  a := ; a := ; // error: syntax // error: syntax
  write(a)
end.
