program p;
function f(n: integer): integer; forward;
function f; begin f := n + 1 end;
begin write(f(1)) end.
// prints: 2
