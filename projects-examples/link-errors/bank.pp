module bank;
export : deposit, show, operations;
var balance: real;
    fees, count: integer;

procedure deposit(amount: real);
begin
  balance := balance + amount;
  fees := fees + 2;
  count := count + 1
end;

procedure show;
begin
  write(balance)
end;

function operations: integer;
begin
  operations := count
end;
