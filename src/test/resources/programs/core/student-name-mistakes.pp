// The usual mistakes with names, all reported in one run, each on its own line.
program marks;
const limit = 20;
var total,
    mark,
    Total; // error: duplicate-name
begin
  limit := 10; // error: not-assignable
  read(limit); // error: not-assignable
  read(mrak); // error: undeclared-name
  total := marks; // error: undeclared-name
  write(total)
end.
