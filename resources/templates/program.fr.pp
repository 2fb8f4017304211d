program NAME;
{ Pour utiliser un module, ajoutez ici :  import from accueil : saluer; }
var n;
begin
  n := 6 * 7;
  write(n)
end.
