program p;
var a;
begin
  case a of
    1: a := 1
    -1: a := 2 // error: syntax
  end
end.
// says: with a sign
