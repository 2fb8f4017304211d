// Symbols are known by unit and name: two modules export count, and no file may import both.
program both;
import from cats : count;
import from dogs : count; // error: duplicate-name
begin write(count) end.
