// Typed and comma-separated constants, comma-separated variable groups, empty parentheses, and Result as a plain name.
Program Facture;
Const unit_price: Integer = 8; extra: integer = 3;
const vat = 20, scale = 100;
Var qty: Integer, net: Integer;
var Result, tax;
var share, whole: Real; grade: Char;
Procedure Compute();
Begin net := qty * unit_price + extra; End;
Function Gross: Integer;
Begin Gross := net + tax; End;
Procedure Show(qty, net: Integer);
Begin Result := qty - net; write(Result); End;
Begin
  readln(qty);
  Compute; tax := net * vat / scale; Compute();
  Result := Gross; write(Result, Gross());
  Show(net, qty);
  whole := net; share := whole / 2; grade := 'B';
  writeln(grade, ' ', share);
End.
// input: 4
// prints: 42
// prints: 42
// prints: 31
// prints: B 17.5
