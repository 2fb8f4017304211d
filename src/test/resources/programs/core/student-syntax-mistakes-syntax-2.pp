// A missing token is reported on the line before the gap, and one slip draws one error.
program equals;
var n;
begin
  n = 4; // error: syntax
  write(n)
end.
