// Quotes and dashes pasted from slides are errors that name the character to type; an open string is reported where it starts.
program open;
begin
  writeln('hello); // error: unclosed-string
  writeln(2)
end.
