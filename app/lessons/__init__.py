"""Each lesson's frames."""
