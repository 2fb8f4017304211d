program p;
begin
  write(1)
end; // error: syntax
// mended
