// What would be a fault in a statement is an error in a constant.
program main;
const none = 1 div 0; // error: division-by-zero
  root = sqrt(-1); // error: bad-argument
  sign = chr(-1); // error: bad-argument
  flipped = (-maxint - 1) div (-1); // error: number-too-large
begin end.
