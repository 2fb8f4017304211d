program slip;
const tab = 9;
begin
  write('one', #10, 'two', chr(tab)) // error: bad-character
end.
// says: write: chr(10)
// mended
