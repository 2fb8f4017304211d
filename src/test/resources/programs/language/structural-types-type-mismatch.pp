// Types with the same structure are equal whatever their names; bounds and field names are part of the structure.
program bad;
var a: array[1..3] of integer; b: array[0..2] of integer;
  p: record x, y: integer end; q: record y, x: integer end;
  n: integer;
procedure half(var r: real); begin r := r / 2 end;
begin
  a := b; // error: type-mismatch
  p := q; // error: type-mismatch
  half(n) // error: type-mismatch
end.
