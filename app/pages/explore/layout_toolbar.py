"""The Explore page's toolbar and menus."""

from typing import Final

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import (
    Element,
    button,
    checkbox,
    live,
    menu,
    panel,
    radios,
    text,
    typed_field,
    when,
)
from regression_explorer.components.ui.toolbar import history_buttons, new_columns_dialog, upload
from regression_explorer.pages.explore.hiding import PARTS
from regression_explorer.pages.explore.pickers import WATCHED

AXES: Final = ("x", "y")
PLACEMENTS = {
    "far-off": "Far in x, off the trend",
    "far-on": "Far in x, on the trend",
    "central-off": "Central in x, off the trend",
}
LAYERS = {
    "residual_lines": "Residuals",
    "squares": "Squared residuals",
    "means": "The point of means",
    "mean_band": "Interval for the mean",
    "single_band": "Interval for one new case",
    "smoother": "Smoother",
    "influence_map": "Influence map",
}
NOT_FOR_ALL = ("residual_lines", "squares", "smoother", "influence_map")
"""The layers that some models or views cannot have."""


def toolbar() -> Component:
    pickers = [
        panel("data-picker"),
        html.Div(upload(), className="contents offstage"),
        *(panel(name) for name in ("column-pickers", "by-picker", "hold-picker", "rows-picker")),
    ]
    return html.Div(
        [
            live("explore-pickers", WATCHED, pickers, "model"),
            new_columns_dialog(),
            outlier_switch(),
            _show_menu(),
            edited_notice(),
            html.Div(history_buttons(), className="contents offstage"),
        ],
        className="toolbar",
    )


def outlier_switch() -> Component:
    switch = button(
        [html.Span(className="switch"), "Outlier"],
        "toggle-outlier",
        id="outlier-toggle",
        role="switch",
        data_on="outlier",
        aria_checked="false",
        title="Add one far point, and see what it does to the line (O)",
    )
    places = [
        button(words, "place-outlier", name, "menu-item", data_on=f"placement-{name}")
        for name, words in PLACEMENTS.items()
    ]
    return html.Div([switch, menu("", places, aria_label="Where the outlier goes")], className="joined")


def _layer(name: str, words: str) -> Element:
    return checkbox(words, f"explore.{name}", data_needs=f"offers-{name}" if name in NOT_FOR_ALL else None)


def _show_menu() -> Element:
    layers = [
        html.H3("On the scatter"),
        *(_layer(name, words) for name, words in LAYERS.items()),
    ]
    parts = [
        html.H3("Hide and reveal"),
        *(checkbox(words.capitalize(), f"explore.{name}") for name, words in PARTS.items()),
    ]
    columns = [html.Div([*layers, panel("group-pickers")]), html.Div(parts)]
    return menu("Show", columns, "show", id="show-menu")


def view_switches() -> Component:
    """Other ways to draw the same fit, each shown only for a model that has it."""
    points = radios("Points", "explore.adjusted", [(False, "As observed"), (True, "Adjusted")])
    adjusted = html.Div(points, title="Adjusted takes the held columns’ part out of each y")
    original = checkbox("Original axes", "explore.original_axes")
    return html.Div([when("holding", adjusted), when("scaled", original)], className="views")


def axes_menu() -> Element:
    ranges = [
        typed_field(words, f"{axis}-{end}", axis, aria_label=f"{axis} axis {end}")
        for axis in AXES
        for end, words in (("from", f"{axis} from"), ("to", "to"))
    ]
    changes = {"widen": "Widen", "fit": "Fit to the data", "opening": "As opened"}
    buttons = [button(words, "change-axes", how, "button small") for how, words in changes.items()]
    contents = [html.Form(ranges, className="ranges"), html.Div(buttons, className="row")]
    return menu("Axes", contents, "axes up right", id="axes-menu")


def edited_notice() -> Component:
    reset = button("Reset", "reset", None, "link", id="reset")
    return html.Div(when("edited", [text("edited"), reset], "row"), id="edited", disable_n_clicks=True)
