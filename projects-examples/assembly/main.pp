program main;
import from powers : power, raise;
export : n;
var n;
begin
  read(n);
  raise;
  write(power)
end.
