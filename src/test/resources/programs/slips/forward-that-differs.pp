program p;
procedure q(a: real); forward;
procedure q(a: char); begin end; // error: type-mismatch
begin end.
