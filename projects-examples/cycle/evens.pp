module evens;
import from main : n, answer;
import from odds : uneven;
export : even;
procedure even;
begin
  if n = 0 then answer := 1
  else begin n := n - 1; uneven end
end;
