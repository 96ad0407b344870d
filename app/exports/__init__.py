"""What a student hands in: rows, code and a report."""
