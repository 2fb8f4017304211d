program p;
type t = record next: t end; // error: undeclared-name
begin end.
// says: ^t
