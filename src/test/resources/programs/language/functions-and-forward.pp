// Recursion, mutual recursion through forward, and a function's bare name as a call inside its own body.
program main;
var left;
function fib(n: integer): integer;
begin if n < 2 then fib := n else fib := fib(n - 1) + fib(n - 2) end;
function isodd(n: integer): boolean; forward;
function iseven(n: integer): boolean;
begin iseven := true; if n > 0 then iseven := isodd(n - 1) end;
function isodd(n: integer): boolean;
begin isodd := (n > 0) and iseven(n - 1) end;
function drain: integer;
begin
  drain := 0;
  if left > 0 then begin left := left - 1; drain := drain + 2 end
end;
function depth(n: integer): integer;
begin if n = 0 then depth := 0 else depth := depth(n - 1) + 1 end;
begin
  left := 5;
  write(fib(20), iseven(9), drain, depth(100000))
end.
// prints: 6765
// prints: false
// prints: 10
// prints: 100000
