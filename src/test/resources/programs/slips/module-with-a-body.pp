module m;
var a;
begin // error: syntax
  a := 1
end.
// says: no body
