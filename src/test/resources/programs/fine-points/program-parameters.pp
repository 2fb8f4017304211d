program p(input, output);
begin write(1) end..
// prints: 1
