{ Cuts the input into tokens. A token is '0' for a number, 'a' for a name, ';' for a line end, or the sign itself. }
module scanner;
export : token, number, name, startLine, skipLine, next;

const nameLength = 8;
type word = array[1..nameLength] of char;

var token: char;
    number: real;
    name: word;
    ahead: char;  { the first character that is in no token yet }

function isDigit(c: char): boolean;
begin
  isDigit := (c >= '0') and (c <= '9')
end;

function isLetter(c: char): boolean;
begin
  isLetter := (c >= 'a') and (c <= 'z')
end;

procedure scanNumber;
var weight: real;
begin
  token := '0';
  number := 0;
  while isDigit(ahead) do
  begin
    number := 10 * number + (ord(ahead) - ord('0'));
    read(ahead)
  end;
  if ahead = '.' then
  begin
    read(ahead);
    weight := 0.1;
    while isDigit(ahead) do
    begin
      number := number + weight * (ord(ahead) - ord('0'));
      weight := weight / 10;
      read(ahead)
    end
  end
end;

procedure scanName;
var length, i: integer;
begin
  token := 'a';
  for i := 1 to nameLength do name[i] := ' ';
  length := 0;
  while isLetter(ahead) or isDigit(ahead) do
  begin
    length := length + 1;
    if length <= nameLength then name[length] := ahead;
    read(ahead)
  end
end;

{ Never reads past a line end or the closing dot, so that each answer comes before the next question. }
procedure next;
begin
  while ahead = ' ' do read(ahead);
  if isDigit(ahead) then scanNumber
  else if isLetter(ahead) then scanName
  else if ahead = chr(10) then token := ';'
  else
  begin
    token := ahead;
    if ahead <> '.' then read(ahead)
  end
end;

procedure startLine;
begin
  ahead := ' ';
  next
end;

procedure skipLine;
begin
  while ahead <> chr(10) do read(ahead)
end;
