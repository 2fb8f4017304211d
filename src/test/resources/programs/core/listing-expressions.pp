// Precedence, left association, inlined constants, no folding, and division that truncates toward zero.
program main;
const ten = 10;
var x, y;
begin
  read(x, y);
  write(2 + 3 * 4, ten - 3 - 2, (x + 1) * 1, x / y, 100 / ten / 5)
end.
// input: -17 5
// prints: 14
// prints: 5
// prints: -16
// prints: -3
// prints: 2
// listing: INT 2, LDA 0, INN, LDA 1, INN, LDI 2, LDI 3, LDI 4, MUL, ADD, PRN, LDI 10
// listing: LDI 3, SUB, LDI 2, SUB, PRN, LDA 0, LDV, LDI 1, ADD, LDI 1, MUL, PRN
// listing: LDA 0, LDV, LDA 1, LDV, DIV, PRN, LDI 100, LDI 10, DIV, LDI 5, DIV, PRN
// listing: HLT
