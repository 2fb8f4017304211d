// Two slips that would give a wrong number are refused: a truncated average, and a function that never sets its result.
program twice;
var result: integer;
function double(n: integer): integer; // error: no-result
begin
  result := 2 * n
end;
begin write(double(4)) end.
