// A program with procedures opens with a jump to its body; a simple procedure is its body and RET.
program main;
var n;
procedure twice;
begin n := n * 2 end;
procedure fourfold;
begin twice; twice end;
begin
  n := 3; fourfold; write(n)
end.
// prints: 12
// listing: INT 1, BRN 12, LDA 0, LDA 0, LDV, LDI 2, MUL, STO, RET, CAL 2, CAL 2, RET
// listing: LDA 0, LDI 3, STO, CAL 9, LDA 0, LDV, PRN, HLT
