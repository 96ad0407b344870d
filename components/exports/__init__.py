"""The contents of the files that a student hands in."""
