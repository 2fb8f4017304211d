program main;
import from tax : rate, apply;
begin
  write(apply(200));
  write(apply(50));
  write(rate)
end.
