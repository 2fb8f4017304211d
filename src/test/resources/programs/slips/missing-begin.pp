program p;
procedure q(a);
begin
  if a < 3 then
    a := 1;
    a := 2
  end; // error: syntax
  write(a)
end;
begin q(1) end.
// says: no 'begin' of its own
