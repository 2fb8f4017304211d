program p;
import from m : ghost; // warning: unused-import // error: missing-symbol
begin end.
module m;
