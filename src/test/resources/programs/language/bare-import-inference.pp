// A bare import takes its type from its uses, and two incompatible uses are a compile error.
program main;
import from tools : uses_so_far, show, largest, seed;
begin
  show('k', 2.5, true);
  write(largest(3, 8) + seed(), uses_so_far)
end.
module tools;
export : uses_so_far, show, largest, seed;
var uses_so_far;
procedure show(c: char; r: real; b: boolean);
begin writeln(c, ' ', r, ' ', b); uses_so_far := 1 end;
function largest(a, b: integer): integer;
begin if a > b then largest := a else largest := b end;
function seed: integer; begin seed := 100 end;
// prints: k 2.5 true
// prints: 108
// prints: 1
