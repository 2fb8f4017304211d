program p;
var a;
begin
  while a < 3 do
  begin
    a := a + 1;
  write(a)
end. // error: syntax
// says: unit0.pp:5:3: the 'begin'
