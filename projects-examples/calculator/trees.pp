{ Makes and frees the nodes of a tree. A node's kind is '0' for a number, 'a' for a name, or its operator. }
module trees;
export : leaf, variable, branch, release;

type tree = ^node;
     node = record
       kind: char;
       number: real;
       slot: integer;
       left, right: tree
     end;

function branch(kind: char; left, right: tree): tree;
var t: tree;
begin
  new(t);
  t^.kind := kind;
  t^.left := left;
  t^.right := right;
  branch := t
end;

function leaf(number: real): tree;
var t: tree;
begin
  t := branch('0', nil, nil);
  t^.number := number;
  leaf := t
end;

function variable(slot: integer): tree;
var t: tree;
begin
  t := branch('a', nil, nil);
  t^.slot := slot;
  variable := t
end;

procedure release(t: tree);
begin
  if t <> nil then
  begin
    release(t^.left);
    release(t^.right);
    dispose(t)
  end
end;
