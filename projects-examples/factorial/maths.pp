module maths;
export : fact, calls;
var calls;

function fact(n: integer): integer;
begin
  calls := calls + 1;
  if n <= 1 then
    fact := 1
  else
    fact := n * fact(n - 1)
end;
