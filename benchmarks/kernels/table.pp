{ Much output: a table of integers, characters and reals, in columns. }
program table;
var i: integer;
begin
  for i := 1 to 2000000 do
    writeln(i:8, ' squared is ', i * i, ' ', chr(97 + i mod 26), i * 0.125:14:3)
end.
