program p;
var from, to: integer; // error: syntax
begin
  to := 1;
  write(from + to)
end.
// says: is a keyword
