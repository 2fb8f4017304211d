// A module's last semicolon may be missing or be a dot, and a closing end. is accepted.
program main;
import from bare : one;
import from dotted : two;
import from closed : three;
begin one; two; three end.
module bare;
export : one;
procedure one; begin write(1) end
module dotted;
export : two;
procedure two; begin write(2) end.
module closed;
export : three;
procedure three; begin write(3) end;
end.
// prints: 1
// prints: 2
// prints: 3
