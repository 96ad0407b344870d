"""Styles, fonts and the JavaScript that takes pointer input and paints."""
