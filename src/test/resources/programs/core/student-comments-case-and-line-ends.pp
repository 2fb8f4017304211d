// Five comment styles, any letter case, any file name, CRLF or CR, a byte-order mark and text after the final dot.
{* Première séance *}
PROGRAM Tp1;
CONST Prix = 31415926535; remise = 35;
VAR Quantité, result; (* two { of them *)
Begin
	Read(QUANTITÉ); /* how many */
	IF (quantité > 0) THEN // nothing to pay otherwise
		Result := (PRIX - Remise) * quantité; { (* does not nest }
	WRITE(result);;
End .
Handed in late, sorry? It's done.
// input: 2
// prints: 62831853000
