program p;
var t: array[2..3] of real;
begin t[3] := 1 end.
// listing: INT 2, LDA 0, LDI 3, CHK 2 3, IDX 1, LDI 1, FLT, STO, HLT
