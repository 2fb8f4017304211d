module counter;
import from main : step;
export : count, bump;
var calls, count;
procedure bump;
begin
  count := count + step
end;
