program sum;
var a, b;
begin
  repeat
    read(a);
    b := a + b
  until a = 0;
  write(b)
end.
