program main;
import from counter : count, bump;
export : step;
var n, step;
begin
  read(n);
  step := 2;
  while count < n do bump;
  write(count)
end.
