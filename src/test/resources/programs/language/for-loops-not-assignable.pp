// Bounds are computed once, an empty range runs nothing, and the body cannot change the counter.
program bad;
var i;
procedure touch(var n: integer); begin n := 0 end;
begin
  for i := 1 to 3 do
  begin
    i := 5; // error: not-assignable
    read(i); // error: not-assignable
    touch(i) // error: not-assignable
  end;
  i := 0;
  touch(i + 1); // error: not-assignable
  touch(maxint) // error: not-assignable
end.
