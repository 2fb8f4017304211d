local side, most, total = 1000, 200, 0
for row = 0, side - 1 do
  for column = 0, side - 1 do
    local cx, cy = column * 3.0 / side - 2.0, row * 2.0 / side - 1.0
    local x, y, n = 0.0, 0.0, 0
    while n < most and x * x + y * y <= 4.0 do
      x, y = x * x - y * y + cx, 2.0 * x * y + cy
      n = n + 1
    end
    total = total + n
  end
end
print(total)
