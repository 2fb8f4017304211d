program p;
{* one // error: unclosed-comment
var a;
{* two *}
begin write(a) end.
