// A real put in an integer, a number put in a boolean or used as a condition: each names both types.
program slips;
var n: Integer; ok: Boolean; c: Char;
begin
  n := 2.75; // error: type-mismatch
  ok := 0; // error: type-mismatch
  c := 'no'; // error: type-mismatch
  if n then write(c); // error: type-mismatch
  n := n mod 1.5; // error: type-mismatch
  write(ok)
end.
