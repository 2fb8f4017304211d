// The usual mistakes with names, all reported in one run, each on its own line.
module exports;
import from elsewhere : borrowed;
export : kept,
  ghost, // error: bad-export
  size, // error: bad-export
  borrowed; // error: bad-export
const size = 4;
var kept;
