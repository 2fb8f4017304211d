program main;
import from bank : deposit;     { takes a real, not an integer }
import from bank : shwo;        { misspelt }
import from bank : fees;        { private }
import from bank : operations;  { a function, not a variable }
import from clokc : today;      { no such module }
begin
  deposit(100);
  shwo;
  write(fees, operations, today)
end.
