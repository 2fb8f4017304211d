program p;
procedure q; forward; // error: undeclared-name
begin q end.
