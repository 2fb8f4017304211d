// Variables declared at the head of a block hide outer ones and end with the block.
program gone;
begin
  begin var inside; inside := 1; write(inside) end;
  write(inside) // error: undeclared-name
end.
