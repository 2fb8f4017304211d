program main;
import from ledger : total, add;
var prices: array[1..1000] of integer;  { so the data of ledger starts at 1000 }
begin
  read(prices[1]);
  add;
  write(total + prices[1])
end.
