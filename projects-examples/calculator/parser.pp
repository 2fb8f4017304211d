{ Builds the tree of one line by recursive descent: one function for each rule of the grammar. }
module parser;
import from main : procedure fail(reason: integer);
import from scanner : var token: char, var number: real, var name: word, procedure next;
import from names : function slotOf(name: word): integer;
import from trees : function leaf(number: real): tree, function variable(slot: integer): tree,
  function branch(kind: char; left, right: tree): tree;
export : statement;

type word = array[1..8] of char;
     tree = ^node;
     node = record
       kind: char;
       number: real;
       slot: integer;
       left, right: tree
     end;

function sum: tree; forward;

{ atom = NUMBER | NAME | '(' sum ')' }
function atom: tree;
begin
  case token of
    '0': atom := leaf(number);
    'a': atom := variable(slotOf(name));
    '(': begin
           next;
           atom := sum;
           if token <> ')' then fail(2)
         end
    else
      fail(1);
      atom := leaf(0)
  end;
  next
end;

{ factor = '-' factor | atom [ '^' factor ] }
function factor: tree;
var t: tree;
begin
  if token = '-' then
  begin
    next;
    t := branch('-', leaf(0), factor())
  end
  else
  begin
    t := atom;
    if token = '^' then
    begin
      next;
      t := branch('^', t, factor())
    end
  end;
  factor := t
end;

{ product = factor, then any number of '*' or '/' and a factor }
function product: tree;
var t: tree;
    sign: char;
begin
  t := factor;
  while (token = '*') or (token = '/') do
  begin
    sign := token;
    next;
    t := branch(sign, t, factor)
  end;
  product := t
end;

{ sum = product, then any number of '+' or '-' and a product }
function sum: tree;
var t: tree;
    sign: char;
begin
  t := product;
  while (token = '+') or (token = '-') do
  begin
    sign := token;
    next;
    t := branch(sign, t, product)
  end;
  sum := t
end;

{ statement = sum [ '=' sum ] }
function statement: tree;
var t: tree;
begin
  t := sum;
  if token = '=' then
  begin
    if t^.kind <> 'a' then fail(7);
    next;
    t := branch('=', t, sum)
  end;
  if token <> ';' then fail(3);
  statement := t
end;
