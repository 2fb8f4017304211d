// A width is a number of columns to print, so an absurd one is refused.
program main;
begin
  write('x':1000001) // fault: bad-argument
end.
