program main;
import from triple : product, multiply;
export : n;
var n;
begin
  read(n);
  multiply;
  write(product)
end.
