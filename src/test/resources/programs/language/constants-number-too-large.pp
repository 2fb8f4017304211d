// Constant expressions and constants of every simple type; an expression beyond 64 bits is refused.
program big;
const half = 4611686018427387904;
  whole = half * 2; // error: number-too-large
begin write(half) end.
