// Nested records and arrays of records are values, and every field of a global starts at zero.
program main;
type point = record x, y: integer end;
  shape = record tag: char; corner: array[0..1] of point; weight: real; seen: boolean; end;
var a, b: shape;
procedure shift(var p: point; by: point);
begin p.x := p.x + by.x; p.y := p.y + by.y; by.x := 0 end;
begin
  writeln(ord(a.tag), ' ', a.corner[1].y, ' ', a.weight, ' ', a.seen);
  a.tag := 'a'; read(a.corner[1].x, a.corner[1].y);
  b := a; b.tag := 'b';
  shift(b.corner[1], a.corner[1]);
  writeln(a.tag, a.corner[1].x:3, a.corner[1].y:3, ' ', b.tag, b.corner[1].x:3, b.corner[1].y:3)
end.
// input: 3 4
// prints: 0 0 0.0 false
// prints: a  3  4 b  6  8
