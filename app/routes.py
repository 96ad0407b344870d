"""Every page, view and command, by the name that the browser uses."""

from collections.abc import Callable

from dash.development.base_component import Component

from regression_explorer import commands
from regression_explorer.ask import Ask
from regression_explorer.components.explore.layout import explore_layout
from regression_explorer.components.frame import Frame
from regression_explorer.pages import explore

PAGES: dict[str, Callable[[], Component]] = {
    "": explore_layout,
}

VIEWS: dict[str, Callable[[Ask], Frame]] = {
    "explore": explore.frame,
    "explore-pickers": explore.pickers,
}

COMMANDS: dict[str, Callable[[Ask], object]] = {
    "open": commands.open_data,
    "place-outlier": commands.outlier_place,
    "flagged": commands.flagged_rows,
    "rows-in-box": commands.rows_in_box,
    "axes": commands.changed_axes,
}
