module geometry;
export : area;

function area(side: real): real;
begin
  area := side * side
end;
