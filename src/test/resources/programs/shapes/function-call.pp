program p;
function f(n): integer; begin f := n end;
begin write(f(7)) end.
// prints: 7
// listing: INT 0, BRN 9, ENT 0, LDL -3, LDL -2, LDV, STO, LEV, RET 1, INT 1, LDI 7, CAL 2, PRN, HLT
