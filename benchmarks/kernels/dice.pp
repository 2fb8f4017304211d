{ Calls across modules: throws dice with the generator of another unit. }
program dice;
import from chance : var seed: integer, function below(limit: integer): integer;
var seen: array[0..10] of integer;
    i, sum: integer;
begin
  seed := 1;
  for i := 1 to 25000000 do
  begin
    sum := below(6) + below(6);
    seen[sum] := seen[sum] + 1
  end;
  write(seen[0], seen[5])
end.
