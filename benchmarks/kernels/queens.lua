local function solutions(n)
  local count, column, rising, falling = 0, {}, {}, {}
  for i = 1, 32 do column[i], rising[i], falling[i] = true, true, true end
  local function mark(row, c, free)
    column[c] = free; rising[row + c] = free; falling[row - c + 16] = free
  end
  local function place(row)
    if row > n then count = count + 1 return end
    for c = 1, n do
      if column[c] and rising[row + c] and falling[row - c + 16] then
        mark(row, c, false)
        place(row + 1)
        mark(row, c, true)
      end
    end
  end
  place(1)
  return count
end
print(solutions(13))
