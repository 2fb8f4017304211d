{ A calculator. Each line is an expression, or NAME = EXPRESSION. A line with only a dot ends the run. }
program main;
import from scanner : var token: char, procedure startLine, procedure skipLine;
import from parser : function statement: tree;
import from evaluator : function evaluate(t: tree): real;
import from trees : procedure release(t: tree);
import from names : procedure predefine;
export : failed, fail;

type tree = ^node;
     node = record
       kind: char;
       number: real;
       slot: integer;
       left, right: tree
     end;

var failed: boolean;

{ Only the first complaint about a line is shown: the others would follow from it. }
procedure fail(reason: integer);
begin
  if not failed then
    case reason of
      1: writeln('error: a value is missing');
      2: writeln('error: a bracket is not closed');
      3: writeln('error: something is left over');
      4: writeln('error: division by zero');
      5: writeln('error: this name has no value');
      6: writeln('error: too many names');
      7: writeln('error: only a name can be assigned');
      8: writeln('error: a power must be a whole number')
    end;
  failed := true
end;

procedure calculateLine;
var t: tree;
    value: real;
begin
  t := statement;
  if not failed then
  begin
    value := evaluate(t);
    if not failed then writeln(value)
  end;
  release(t)
end;

begin
  predefine;
  startLine;
  while token <> '.' do
  begin
    failed := false;
    if token <> ';' then calculateLine;
    skipLine;
    startLine
  end
end.
