program p;
function f: integer; begin if false then f := 1 end;
begin
  case f of else end // fault: undefined-value
end.
