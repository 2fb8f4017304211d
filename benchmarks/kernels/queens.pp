{ Nested routines: the n queens, with the board in the frame of the routine around the search. }
program queens;

function solutions(n: integer): integer;
var count, i: integer;
    column: array[1..16] of boolean;
    rising: array[2..32] of boolean;
    falling: array[-15..15] of boolean;

  procedure place(row: integer);
  var c: integer;

    procedure mark(free: boolean);
    begin
      column[c] := free; rising[row + c] := free; falling[row - c] := free
    end;

  begin
    if row > n then count := count + 1
    else
      for c := 1 to n do
        if column[c] and rising[row + c] and falling[row - c] then
        begin
          mark(false);
          place(row + 1);
          mark(true)
        end
  end;

begin
  count := 0;
  for i := 1 to 16 do column[i] := true;
  for i := 2 to 32 do rising[i] := true;
  for i := -15 to 15 do falling[i] := true;
  place(1);
  solutions := count
end;

begin
  write(solutions(13))
end.
