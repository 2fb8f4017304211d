// Reading an unwritten local, heap cell or function result is a fault; copying a whole record is not.
program main;
var choice; p: ^integer;
function nothing(n: integer): integer;
begin if n < 0 then nothing := 1 end;
procedure local;
var a, b: record x, y: integer end;
begin
  a.x := 5; b := a; write(b.x);
  write(b.y) // fault: undefined-value
end;
begin
  read(choice);
  if choice = 1 then local;
  new(p);
  if choice = 2 then write(p^);
  if choice = 3 then write(nothing(1))
end.
// input: 1
// prints: 5
