program p;
begin if 1 < 2 then write(3) else write(4) end.
// prints: 3
// listing: INT 0, LDI 1, LDI 2, LSS, BZE 8, LDI 3, PRN, BRN 10, LDI 4, PRN, HLT
