module clock;
export : today;
var today;
