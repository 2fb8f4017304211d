local size, rounds = 500000, 6
local function swap(a, i, j) a[i], a[j] = a[j], a[i] end
local function sort(a, low, high)
  local i, j, pivot = low, high, a[(low + high) // 2]
  while i <= j do
    while a[i] < pivot do i = i + 1 end
    while a[j] > pivot do j = j - 1 end
    if i <= j then
      swap(a, i, j)
      i = i + 1; j = j - 1
    end
  end
  if low < j then sort(a, low, j) end
  if i < high then sort(a, i, high) end
end
local numbers, seed, total = {}, 1, 0
for _ = 1, rounds do
  for i = 1, size do
    seed = seed * 48271 % 2147483647
    numbers[i] = seed
  end
  sort(numbers, 1, size)
  total = total + numbers[size // 2]
end
print(total)
