// A counter is a counter, even if nothing but its use says that it is a variable.
program main;
import from m : i;
procedure double(var n: integer);
begin
  n := 2 * n
end;
begin
  for i := 1 to 3 do i := 5; // error: not-assignable
  for i := 1 to 3 do read(i); // error: not-assignable
  for i := 1 to 3 do double(i); // error: not-assignable
  for i := 1 to 3 do
    for i := 1 to 2 do write(i); // error: not-assignable
  i := 0
end.
