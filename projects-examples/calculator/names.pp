{ The calculator's variables. Each name gets a slot the first time that it is seen. }
module names;
import from main : procedure fail(reason: integer);
export : slotOf, valueOf, assign, predefine;

const capacity = 32;
      nameLength = 8;
type word = array[1..nameLength] of char;
     entry = record
       name: word;
       value: real;
       known: boolean
     end;

var table: array[1..capacity] of entry;
    used: integer;

function same(var a, b: word): boolean;
var i: integer;
begin
  same := true;
  for i := 1 to nameLength do
    if a[i] <> b[i] then same := false
end;

function slotOf(name: word): integer;
var slot: integer;
begin
  slot := 1;
  while (slot <= used) and not same(table[slot].name, name) do slot := slot + 1;
  if slot > capacity then
  begin
    fail(6);
    slot := capacity
  end
  else if slot > used then
  begin
    used := slot;
    table[slot].name := name
  end;
  slotOf := slot
end;

function valueOf(slot: integer): real;
begin
  if not table[slot].known then fail(5);
  valueOf := table[slot].value
end;

procedure assign(slot: integer; value: real);
begin
  table[slot].value := value;
  table[slot].known := true
end;

procedure predefine;
var name: word;
    i: integer;
begin
  for i := 1 to nameLength do name[i] := ' ';
  name[1] := 'e';
  assign(slotOf(name), 2.718281828459045);
  name[1] := 'p';
  name[2] := 'i';
  assign(slotOf(name), 3.141592653589793)
end;
