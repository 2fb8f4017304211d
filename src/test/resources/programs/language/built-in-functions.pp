// The built-ins, with halves rounded away from zero; their names can be redeclared.
program main;
procedure shadow;
var abs, read;
begin abs := 1; read := 2; write(abs + read) end;
begin
  writeln(abs(-4), ' ', abs(-1.5), ' ', sqr(-3), ' ', sqr(1.5), ' ', sqrt(16));
  writeln(odd(-3), ' ', odd(0), ' ', ord('A'), ' ', chr(ord('a') + 2), ' ', ord(true));
  writeln(trunc(2.9), ' ', trunc(-2.9), ' ', round(2.5), ' ', round(-2.5), ' ', round(0.49));
  shadow
end.
// prints: 4 1.5 9 2.25 4.0
// prints: true false 65 c 1
// prints: 2 -2 3 -3 0
// prints: 3
