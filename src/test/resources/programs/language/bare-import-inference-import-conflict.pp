// A bare import takes its type from its uses, and two incompatible uses are a compile error.
program conflict;
import from tools : seed, show;
begin
  seed := 1;
  seed; // error: import-conflict
  show(1);
  show(1, 2) // error: import-conflict
end.
