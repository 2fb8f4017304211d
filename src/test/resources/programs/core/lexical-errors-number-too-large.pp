// An unclosed comment is reported where it opens; stray characters and oversized numbers where they stand.
program big;
begin
  write(9223372036854775807);
  write(9223372036854775808) // error: number-too-large
end.
