"""What the Matrix page shows. Part of the saved document."""

from regression_explorer.components.settings import Settings


class MatrixOptions(Settings):
    pass
