{ Works out the value of a tree. }
module evaluator;
import from main : var failed: boolean, procedure fail(reason: integer);
import from names : function valueOf(slot: integer): real, procedure assign(slot: integer; value: real);
export : evaluate;

type tree = ^node;
     node = record
       kind: char;
       number: real;
       slot: integer;
       left, right: tree
     end;

function quotient(a, b: real): real;
begin
  quotient := 0;
  if b = 0 then fail(4) else quotient := a / b
end;

{ By squaring, so that x ^ 1000 takes ten steps and not a thousand. }
function power(x: real; n: integer): real;
begin
  if n < 0 then power := quotient(1, power(x, -n))
  else if n = 0 then power := 1
  else if odd(n) then power := x * power(x, n - 1)
  else power := sqr(power(x, n div 2))
end;

function apply(sign: char; a, b: real): real;
begin
  case sign of
    '+': apply := a + b;
    '-': apply := a - b;
    '*': apply := a * b;
    '/': apply := quotient(a, b);
    '^': begin
           if b <> trunc(b) then fail(8);
           apply := power(a, trunc(b))
         end
  end
end;

function evaluate(t: tree): real;
var value: real;
begin
  case t^.kind of
    '0': value := t^.number;
    'a': value := valueOf(t^.slot);
    '=': begin
           value := evaluate(t^.right);
           if not failed then assign(t^.left^.slot, value)
         end
    else value := apply(t^.kind, evaluate(t^.left), evaluate(t^.right))
  end;
  evaluate := value
end;
