// Quotes and dashes pasted from slides are errors that name the character to type; an open string is reported where it starts.
program quotes;
begin
  writeln(‘hello’) // error: bad-character
end.
