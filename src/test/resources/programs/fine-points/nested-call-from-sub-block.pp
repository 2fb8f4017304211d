program p;
procedure q(n);
  procedure r; begin var k; k := n; begin var j; j := k + n; write(j) end end;
begin begin var x; x := 1; n := n + x; r end end;
begin q(2) end.
// prints: 6
