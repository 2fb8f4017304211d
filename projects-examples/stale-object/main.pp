program main;
import from report : print;
begin
  print
end.
