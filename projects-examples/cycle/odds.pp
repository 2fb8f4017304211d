module odds;
import from main : n, answer;
import from evens : even;
export : uneven;
procedure uneven;
begin
  if n = 0 then answer := 0
  else begin n := n - 1; even end
end;
