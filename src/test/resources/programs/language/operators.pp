// Pascal's precedence, signs of div and mod, and slash on integers and on reals.
program main;
var a, b: integer; t, f: boolean;
begin
  a := -7; b := 2; t := true;
  writeln(a div b, ' ', a mod b, ' ', a / b, ' ', 7 div (-b), ' ', 7 mod (-b));
  writeln(-b * 3 + 10, ' ', +b - a, ' ', 1 + 7 mod 4 * 2);
  writeln(a / 2.0, ' ', b * 0.5 + 1, ' ', b < 2.5);
  writeln(t or t and f, ' ', not t or t, ' ', not (t or t), ' ', (a < b) = t);
  writeln('a' < 'b', ' ', f < t)
end.
// prints: -3 -1 -3 -3 1
// prints: 4 9 7
// prints: -3.5 2.0 true
// prints: true true false true
// prints: true true
