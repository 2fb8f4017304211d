// A for loop with a plain equals sign, a repeat around begin..end, and case arms with or without semicolons.
program loops;
var k, s;
begin
  for k=1 to 3 do s := s + k;
  for k=2 downto 1 do write(k);
  repeat begin s := s - 4; end until s < 0;
  repeat s := s + 3; write(s); until s > 3;
  case (s) of
    3: write(30);
    4: write(40);
    else write(0);
  end;
  case s + 1 of
    1: write(10)
    5: write(50)
    else write(0)
  end;
end.
// prints: 2
// prints: 1
// prints: 1
// prints: 4
// prints: 40
// prints: 50
