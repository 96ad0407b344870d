"""Regression Explorer: drag points and watch a linear regression refit."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regression_explorer.hosting.dash_app import create_app
    from regression_explorer.hosting.notebook import explore
    from regression_explorer.hosting.panels import fitted_rows

__all__ = ["create_app", "explore", "fitted_rows"]

_HOMES = {"create_app": "dash_app", "explore": "notebook", "fitted_rows": "panels"}


def __getattr__(name: str) -> object:
    """Loaded on first use, since the engine and the commands must start without Dash."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.hosting.{_HOMES[name]}"), name)
