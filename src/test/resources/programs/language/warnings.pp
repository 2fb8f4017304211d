// Warnings go to standard error and stop nothing; clean code draws none.
program main;
import from lib : used,
  spare; // warning: unused-import
var n: integer;
  idle: integer; // warning: unused-variable
  r: real;
begin
  n := 7 / 2 + used;
  r := n div 2;
  write(r);
  r := n div 2 + n / 2.0;
  write(r)
end.
module lib;
export : used, spare;
var used, spare;
// prints: 1.0
// prints: 2.5
