// Variables declared at the head of a block hide outer ones and end with the block.
program main;
var x;
begin
  x := 1;
  begin
    var x, y: integer;
    var r: real;
    x := 20; y := 300; r := 0.5;
    begin var y; y := x + 1; x := y * 2; write(y) end;
    write(x, y, r)
  end;
  write(x)
end.
// prints: 21
// prints: 42
// prints: 300
// prints: 0.5
// prints: 1
