program p;
begin write(sqr(1e200)) end. // fault: overflow
