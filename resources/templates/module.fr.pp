module NAME;
{ Les autres fichiers ne voient que ce qui suit le mot export. }
export : saluer;

procedure saluer;
begin
  writeln('Bonjour de NAME')
end;
