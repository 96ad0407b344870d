"""File bytes in, a Table out; and the bundled data sets."""
