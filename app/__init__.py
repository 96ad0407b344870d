"""Regression Explorer: drag points and watch simple linear regression refit."""
