program p;
import from m : r;
begin
  r := 2.5; // error: type-mismatch
  r := 3.5
end.
// says: var r: …
