// String variables, enumerations, subranges, sets and files are refused by name rather than as bad syntax.
program main;
type day = (mon, tue); // error: unsupported
  digit = 0..9; // error: unsupported
  letters = set of char; // error: unsupported
  data = file of integer; // error: unsupported
var name: string; // error: unsupported
begin
  read(name); write(name)
end.
