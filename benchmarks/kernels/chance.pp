{ The module that dice.pp calls. }
module chance;
export : seed, below;
var seed: integer;

function below(limit: integer): integer;
begin
  seed := seed * 48271 mod 2147483647;
  below := seed mod limit
end;
