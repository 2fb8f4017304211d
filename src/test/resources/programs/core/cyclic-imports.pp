// Two modules call each other, and both use a variable and a procedure of the program.
program main;
import from evens : even;
export : n, answer, report;
var n, answer;
procedure report; begin write(answer) end;
begin
  read(n); even;
  read(n); even
end.
module evens;
import from main : n, answer, report;
import from odds : uneven;
export : even;
procedure even;
begin
  if n = 0 then begin answer := 1; report end
  else begin n := n - 1; uneven end
end;
module odds;
import from main : n, answer, report;
import from evens : even;
export : uneven;
procedure uneven;
begin
  if n = 0 then begin answer := 0; report end
  else begin n := n - 1; even end
end;
// input: 10 7
// prints: 1
// prints: 0
