// Two slips that would give a wrong number are refused: a truncated average, and a function that never sets its result.
program mean;
var total, count: integer; average: real;
begin
  total := 7; count := 2;
  average := total / count; // error: integer-division
  write(average)
end.
