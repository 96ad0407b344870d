"""The Working tab: the fit by hand, from the rows or from the figures that an exercise gives."""
