local chance = {seed = 1}
function chance.below(limit)
  chance.seed = chance.seed * 48271 % 2147483647
  return chance.seed % limit
end
local seen = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}
for _ = 1, 25000000 do
  local sum = chance.below(6) + chance.below(6) + 1
  seen[sum] = seen[sum] + 1
end
print(seen[1])
print(seen[6])
