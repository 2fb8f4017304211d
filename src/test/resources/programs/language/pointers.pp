// A list is built with new, walked to nil and given back with dispose.
program main;
type link = ^node;
  node = record value: integer; next: link end;
var head, p: link; i; n, m: ^integer;
begin
  write(head = nil);
  for i := 1 to 4 do begin new(p); p^.value := sqr(i); p^.next := head; head := p end;
  write(head^.next^.value);
  while head <> nil do begin p := head; head := p^.next; write(p^.value:3); dispose(p) end;
  writeln;
  new(n); m := n; m^ := 8; write(n^, n = m)
end.
// prints: true
// prints: 9
// prints:  16  9  4  1
// prints: 8
// prints: true
