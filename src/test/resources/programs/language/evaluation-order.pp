// Operands and arguments go left to right; and and or stop early.
program main;
var zero;
function say(n: integer): integer;
begin write(n:2); say := n end;
procedure three(a, b, c: integer);
begin writeln(' ->', a + b + c:3) end;
begin
  three(say(1), say(2), say(3) - say(4) * say(5));
  if (say(6) < 0) and (say(7) > 0) then write('no');
  if (say(8) > 0) or (1 div zero > 0) then writeln(' yes')
end.
// prints:  1 2 3 4 5 ->-14
// prints:  6 8 yes
