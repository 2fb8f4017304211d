// Names are compared in NFC without regard to case; a char is a code point.
program main;
var c: char;
begin
  c := 'é'; write(ord(c), ord('😀'));
  writeln(chr(955), c:3);
  read(c); write(ord(c))
end.
// input: €
// prints: 233
// prints: 128512
// prints: λ  é
// prints: 8364
