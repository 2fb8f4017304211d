local count, moves, all, abs = 1000, 8000, {}, math.abs
local function plus(a, b) return {x = a.x + b.x, y = a.y + b.y} end
for i = 1, count do
  all[i] = {place = {x = i % 50 + 0.0, y = i % 30 + 0.0}, speed = {x = i % 7 * 0.25, y = i % 5 * 0.5}}
end
for _ = 1, moves do
  for i = 1, count do
    local p = all[i]
    p.place = plus(p.place, p.speed)
    if abs(p.place.x) > 100.0 then p.speed.x = -p.speed.x end
    if abs(p.place.y) > 100.0 then p.speed.y = -p.speed.y end
  end
end
local total = 0.0
for i = 1, count do total = total + math.sqrt(all[i].place.x ^ 2 + all[i].place.y ^ 2) end
print(math.floor(total))
