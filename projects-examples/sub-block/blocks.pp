program blocks;
var x: integer;
begin
  x := 1;
  begin
    var x, y: integer;
    x := 20;
    y := 300;
    begin
      var x: real;
      x := y * 0.5;
      write(x)
    end;
    write(x)
  end;
  write(x)
end.
