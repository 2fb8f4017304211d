// Independent mistakes in several routines are all reported, and none breeds another.
program main;
var total: integer;
  list: vectr; // error: undeclared-name
procedure first(n: integer);
begin
  total := total + * n; // error: syntax
  list[n] := total
end;
function second(n: integer): boolean;
begin
  second := missing(n) + 1 > 2 // error: undeclared-name
end;
procedure third;
var i: integer;
begin
  for i := 1 to 3 // error: syntax
    first(i);
  total := second(1) // error: type-mismatch
end;
begin
  third;
  first(1, 2) // error: wrong-arguments
end.
