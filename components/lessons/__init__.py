"""The plots and words of the lessons."""
