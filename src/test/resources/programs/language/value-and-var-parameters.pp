// Value parameters are copies, var parameters are the caller's variable; untyped ones are integers.
program main;
var x, y; t: array[1..2] of integer;
procedure swap(var a, b: integer);
var keep;
begin keep := a; a := b; b := keep end;
procedure add(amount, var total);
begin total := total + amount; amount := 0 end;
procedure relay(var n: integer, by: integer);
begin add(by, n) end;
function mean(a, b: real): real;
begin mean := (a + b) / 2 end;
begin
  x := 1; y := 2; swap(x, y); add(x, y); relay(t[2], y); swap(t[1], t[2]);
  writeln(x, ' ', y, ' ', t[1], ' ', t[2], ' ', mean(x, y))
end.
// prints: 2 3 3 0 2.5
