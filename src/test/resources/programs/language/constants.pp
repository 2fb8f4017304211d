// Constant expressions and constants of every simple type; an expression beyond 64 bits is refused.
program main;
const n = 4; area = n * (n + 1) div 2; low = -n;
  rate = 0.25; initial = 'J'; title = 'it''s '; debug = false;
var t: array[low..area - 1] of integer;
begin
  t[low] := area; t[9] := maxint;
  write(t[-4], t[9], rate * n, not debug);
  writeln(title, initial)
end.
// prints: 10
// prints: 9223372036854775807
// prints: 1.0
// prints: true
// prints: it's J
