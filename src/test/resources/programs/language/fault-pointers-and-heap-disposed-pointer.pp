// Following nil or a disposed pointer is a fault, even once the cell is reused; so is filling the heap.
program main;
var choice; p, q, stale: ^integer;
begin
  read(choice);
  p := nil;
  if choice = 1 then p^ := 1;
  new(p); p^ := 1; stale := p; dispose(p);
  if choice = 2 then write(stale^); // fault: disposed-pointer
  new(q); q^ := 2;
  if choice = 3 then stale^ := 3;
  if choice = 4 then while true do new(q)
end.
// input: 2
