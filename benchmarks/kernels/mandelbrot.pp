{ Reals in a sub-block: counts the iterations over a picture of the Mandelbrot set. }
program mandelbrot;
const side = 1000; most = 200;
var row, column, total: integer;
begin
  for row := 0 to side - 1 do
    for column := 0 to side - 1 do
    begin
      var x, y, cx, cy, next: real;
      var n: integer;
      cx := column * 3.0 / side - 2.0; cy := row * 2.0 / side - 1.0;
      x := 0.0; y := 0.0; n := 0;
      while (n < most) and (x * x + y * y <= 4.0) do
      begin
        next := x * x - y * y + cx;
        y := 2.0 * x * y + cy;
        x := next;
        n := n + 1
      end;
      total := total + n
    end;
  write(total)
end.
