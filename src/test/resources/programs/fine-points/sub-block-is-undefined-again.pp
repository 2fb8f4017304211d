program p;
var i;
begin
  for i := 1 to 2 do
  begin var x;
    if i = 1 then x := 5;
    write(x) // fault: undefined-value
  end
end.
// prints: 5
