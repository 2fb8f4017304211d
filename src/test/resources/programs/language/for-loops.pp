// Bounds are computed once, an empty range runs nothing, and the body cannot change the counter.
program main;
var i, n; c: char;
begin
  n := 3;
  for i := 1 to n do begin n := n + 1; write(i:2) end;
  for i := 1 to 0 do write(99:3);
  for i := 0 downto 1 do write(99:3);
  for i := 1 downto -1 do write(i:3);
  for c := 'x' to 'z' do write(c);
  writeln(n:2)
end.
// prints:  1 2 3  1  0 -1xyz 6
