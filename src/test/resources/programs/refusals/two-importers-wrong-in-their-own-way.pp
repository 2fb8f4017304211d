// A missing name is one error for all who ask for it, but each wrong picture of a name is its importer's own.
program main;
import from store : var stock: real; // error: type-mismatch
import from clerk : sell;
begin
  sell;
  write(stock)
end.
module clerk;
import from store : procedure stock; // error: kind-mismatch
export : sell;
procedure sell; begin stock end;
module store;
export : stock;
var stock: integer;
