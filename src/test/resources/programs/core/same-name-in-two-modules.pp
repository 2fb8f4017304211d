// Symbols are known by unit and name: two modules export count, and no file may import both.
program main;
import from cats : count;
import from vet : visit;
begin count := 3; visit; visit; write(count) end.
module cats;
export : count;
var count;
module dogs;
export : count;
var count;
module vet;
import from dogs : count;
export : visit;
var vet;
procedure visit; begin vet := vet + 10; count := count + vet; write(count) end;
// prints: 10
// prints: 30
// prints: 3
