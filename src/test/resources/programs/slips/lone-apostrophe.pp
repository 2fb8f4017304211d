program slip;
var a, b: integer; r: real;
begin
  writeln('l'entier'); // error: unclosed-string
  write(a, b, r)
end.
// says: 'l''entier'
// mended
