// A missing token is reported on the line before the gap, and one slip draws one error.
program header // error: syntax

var n;
begin read(n); write(n) end.
