"""The /worksheet page."""
