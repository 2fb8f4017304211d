// A loop that runs one row too far down is stopped before it stores into the variable that lies under the array.
program board;
type rows = array[1..3, 0..2] of boolean;
var guard, row: integer; squares: rows;
procedure mark(var on: rows; at: integer);
begin
  on[at, 2] := true // fault: index-out-of-range
end;
begin
  for row := 3 downto guard do mark(squares, row)
end.
