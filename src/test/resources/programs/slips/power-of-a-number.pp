program slip;
begin
  write(2 ^ 3) // error: syntax
end.
// says: sqr
