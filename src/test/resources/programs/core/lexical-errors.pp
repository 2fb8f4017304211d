// An unclosed comment is reported where it opens; stray characters and oversized numbers where they stand.
program comment;
begin
  write(1); {* never closed // error: unclosed-comment
  write(2)
end.
