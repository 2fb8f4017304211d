{ Var parameters: quicksort on an array that is passed by address, with a routine to swap. }
program quicksort;
const size = 500000; rounds = 6;
type row = array[1..size] of integer;
var numbers: row;
    seed, pass, i, total: integer;

procedure swap(var a, b: integer);
var kept: integer;
begin
  kept := a; a := b; b := kept
end;

procedure sort(var a: row; low, high: integer);
var i, j, pivot: integer;
begin
  i := low; j := high; pivot := a[(low + high) div 2];
  while i <= j do
  begin
    while a[i] < pivot do i := i + 1;
    while a[j] > pivot do j := j - 1;
    if i <= j then
    begin
      swap(a[i], a[j]);
      i := i + 1; j := j - 1
    end
  end;
  if low < j then sort(a, low, j);
  if i < high then sort(a, i, high)
end;

begin
  seed := 1;
  for pass := 1 to rounds do
  begin
    for i := 1 to size do
    begin
      seed := seed * 48271 mod 2147483647;
      numbers[i] := seed
    end;
    sort(numbers, 1, size);
    total := total + numbers[size div 2]
  end;
  write(total)
end.
