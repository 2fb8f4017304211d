// A nested routine sees the variables of the activation that encloses it in the text, not those of its caller.
program main;
var x;
procedure outer(level: integer);
var x;
  procedure show; begin write(x:4) end;
  procedure middle;
  var x;
    procedure inner; begin x := x + level; show; write(x:4) end;
  begin x := 500; inner end;
begin
  x := level * 10;
  if level < 2 then outer(level + 1);
  middle
end;
begin x := 7; outer(1); writeln(x:4) end.
// prints:   20 502  10 501   7
