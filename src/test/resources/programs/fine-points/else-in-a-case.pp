program p;
begin
  case 1 of 1: if false then write(1) else write(2) end;
  case 2 of 1: if false then write(1); else write(3); write(4) end
end.
// prints: 2
// prints: 3
// prints: 4
