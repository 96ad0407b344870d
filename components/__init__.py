"""Fits in; figure specs, tables and sentences out. Pure functions, no callbacks."""
