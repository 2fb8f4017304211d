// The course's first example compiles to the listing on its slides and relies on globals starting at zero.
program sum; var a, b; begin repeat read(a); b := a + b until a = 0; write(b) end.
// input: 3 4 5 0
// prints: 12
// listing: INT 2, LDA 0, INN, LDA 1, LDA 0, LDV, LDA 1, LDV, ADD, STO, LDA 0, LDV
// listing: LDI 0, EQL, BZE 1, LDA 1, LDV, PRN, HLT
