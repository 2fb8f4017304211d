{ Much input: reads a count, then that many integers. The benchmark makes them up. }
program totals;
var count, i, n, total, largest;
begin
  read(count);
  for i := 1 to count do
  begin
    read(n);
    total := total + n;
    if n > largest then largest := n
  end;
  write(total, largest)
end.
