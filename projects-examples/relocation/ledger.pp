module ledger;
export : total, add;
var months: array[1..36] of integer;  { so total lies at offset 36 }
    total: integer;

procedure add;
begin
  total := months[1] + 7
end;
