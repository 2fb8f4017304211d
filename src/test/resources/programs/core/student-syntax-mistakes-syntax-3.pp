// A missing token is reported on the line before the gap, and one slip draws one error.
program nodot;
begin
  write(1)
end // error: syntax

