// The shapes of if and while, with each of the six comparisons.
program main;
var i;
begin
  while i <= 2 do
  begin
    if i = 1 then write(10);
    if i <> 1 then write(20);
    if i < 1 then write(30);
    if i > 1 then write(40);
    if i >= 1 then ;
    i := i + 1;
  end
end.
// prints: 20
// prints: 30
// prints: 10
// prints: 20
// prints: 40
// listing: INT 1, LDA 0, LDV, LDI 2, LEQ, BZE 46, LDA 0, LDV, LDI 1, EQL, BZE 13, LDI 10
// listing: PRN, LDA 0, LDV, LDI 1, NEQ, BZE 20, LDI 20, PRN, LDA 0, LDV, LDI 1, LSS
// listing: BZE 27, LDI 30, PRN, LDA 0, LDV, LDI 1, GTR, BZE 34, LDI 40, PRN, LDA 0, LDV
// listing: LDI 1, GEQ, BZE 39, LDA 0, LDA 0, LDV, LDI 1, ADD, STO, BRN 1, HLT
