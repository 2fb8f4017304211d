program p;
const a = round(-2.5) + sqr(3); c = chr(ord('a') + 1); t = (a > 5) and not odd(a); r: real = 2;
begin writeln(a, c, t, r) end.
// prints: 6btrue2.0
