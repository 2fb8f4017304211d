local write, format = io.write, string.format
for i = 1, 2000000 do
  write(format("%8d squared is %d %c%14.3f\n", i, i * i, 97 + i % 26, i * 0.125))
end
