{ Records and reals: particles that are copied, passed and returned whole as they bounce in a box. }
program particles;
const count = 1000; moves = 8000;
type vector = record x, y: real end;
     particle = record place, speed: vector end;
var all: array[1..count] of particle;
    p: particle;
    i, move: integer;
    total: real;

function plus(a, b: vector): vector;
var sum: vector;
begin
  sum.x := a.x + b.x;
  sum.y := a.y + b.y;
  plus := sum
end;

begin
  for i := 1 to count do
  begin
    p.place.x := i mod 50; p.place.y := i mod 30;
    p.speed.x := (i mod 7) * 0.25; p.speed.y := (i mod 5) * 0.5;
    all[i] := p
  end;
  for move := 1 to moves do
    for i := 1 to count do
    begin
      p := all[i];
      p.place := plus(p.place, p.speed);
      if abs(p.place.x) > 100.0 then p.speed.x := -p.speed.x;
      if abs(p.place.y) > 100.0 then p.speed.y := -p.speed.y;
      all[i] := p
    end;
  for i := 1 to count do total := total + sqrt(sqr(all[i].place.x) + sqr(all[i].place.y));
  write(trunc(total))
end.
