program p;
function f: integer; // error: no-result
begin Result := 1 end;
begin write(f) end.
// mended
