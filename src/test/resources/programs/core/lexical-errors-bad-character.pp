// An unclosed comment is reported where it opens; stray characters and oversized numbers where they stand.
program stray;
var n;
begin
  n := 1; ? // error: bad-character
  write(n)
end.
