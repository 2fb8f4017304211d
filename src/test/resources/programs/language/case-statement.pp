// Label lists, ranges, negative and char labels, else, and no match doing nothing.
program main;
const top = 7;
var i;
begin
  for i := -1 to 8 do
    case i of
      -1: write('n');
      1, 3..5: write('a');
      2, top: begin write('b'); write('!') end;
      6: ;
      else write('.')
    end;
  case 9 of 1: write('?') end;
  case 'q' of 'a'..'m': write(' early'); 'n'..'z': write(' late') end;
  writeln
end.
// prints: n.ab!aaab!. late
