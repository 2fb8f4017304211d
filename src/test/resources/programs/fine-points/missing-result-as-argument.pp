program p;
function f: boolean; begin if false then f := true end;
procedure q(b: boolean); begin end;
begin
  q(true and f) // fault: undefined-value
end.
