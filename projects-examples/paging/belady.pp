program belady;
var a, b, c, d, e;
begin
  a := 1;
  b := 2;
  c := 3;
  d := 4;
  write(a);
  write(b);
  e := 5;
  write(a);
  write(b);
  write(c);
  write(d);
  write(e)
end.
