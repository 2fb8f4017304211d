program NAME;
{ To use a module, write here:  import from greeter : greet; }
var n;
begin
  n := 6 * 7;
  write(n)
end.
