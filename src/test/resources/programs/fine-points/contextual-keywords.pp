program p;
var module, import, from, forward;
  export: integer;
begin export := 2; import := 1; write(module + import + from + forward + export) end.
// prints: 3
