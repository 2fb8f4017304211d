// Types with the same structure are equal whatever their names; bounds and field names are part of the structure.
program main;
type metres = integer;
  pair = record lo, hi: metres end;
  span = record lo: integer; hi: integer end;
var p: pair; s: span; u: array[1..2] of pair; v: array[1..2] of span; r: real;
begin
  p.lo := 1; p.hi := 5; s := p; u[2] := s; v := u;
  r := v[2].hi; write(r)
end.
// prints: 5.0
