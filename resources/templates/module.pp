module NAME;
{ Other files can use only what is exported. }
export : greet;

procedure greet;
begin
  writeln('Hello from NAME')
end;
