program p;
begin write(1.5e20, 0.000001, 123456.0) end.
// prints: 1.5e20
// prints: 1.0e-6
// prints: 123456.0
