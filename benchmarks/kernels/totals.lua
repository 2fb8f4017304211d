local read, total, largest = io.read, 0, 0
for _ = 1, read("n") do
  local n = read("n")
  total = total + n
  if n > largest then largest = n end
end
print(total)
print(largest)
