// Quotes and dashes pasted from slides are errors that name the character to type; an open string is reported where it starts.
program dash;
begin
  write(9 – 4) // error: bad-character
end.
