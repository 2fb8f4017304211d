// An equation with no real root has a negative discriminant. What was printed before the fault stays.
program roots;
var a, b, c: real;
function larger: real;
begin
  larger := (-b + sqrt(b * b - 4 * a * c)) / (2 * a) // fault: bad-argument
end;
begin
  a := 1; b := -3; c := 2;
  write(larger);
  c := 2.2500001;
  write(larger)
end.
// prints: 2.0
