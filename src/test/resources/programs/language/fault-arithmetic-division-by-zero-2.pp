// Built-ins check their arguments, and div, mod and sqr are checked like the course's operators.
program main;
var n;
begin
  read(n);
  if n = -1 then write(sqrt(n));
  if n = -2 then write(chr(n));
  if n = 0 then write(5 mod n);
  if n = 1 then write(5 div (n - 1)); // fault: division-by-zero
  write(sqr(n))
end.
// input: 1
