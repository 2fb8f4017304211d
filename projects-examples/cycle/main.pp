program main;
import from evens : even;
export : n, answer;
var n, answer;
begin
  read(n);
  even;
  write(answer)
end.
