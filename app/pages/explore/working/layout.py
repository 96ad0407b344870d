"""The Working tab's skeleton."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.text.deviations import MOST_ROWS
from regression_explorer.components.text.figures import label
from regression_explorer.components.text.givens import KINDS
from regression_explorer.components.ui.elements import (
    attributes,
    button,
    radios,
    table,
    text,
    typed_field,
    unless,
    when,
)
from regression_explorer.components.ui.toolbar import lists_button
from regression_explorer.model.options.explore import Summaries
from regression_explorer.pages.explore.layout_tabs import level_picker

SOURCES = (("data", "From this data"), ("summaries", "From typed figures"))
GIVENS_HELP = "Type what the exercise gives. Kinds can be mixed. The scatter does not show these figures."
DIRECTIONS = ((None, "Not said"), (1, "Rises"), (-1, "Falls"))


def working_panel() -> list[Component]:
    return [
        html.Div([radios("Work from", "explore.working_from", SOURCES), level_picker()], className="row"),
        when("summaries", _givens(), "givens"),
        unless("summaries", _by_hand(), "by-hand"),
        html.Div(table("working", "Working", "formulas")),
    ]


def _givens() -> list[Component]:
    kinds = radios(
        "The exercise gives",
        "explore.exercise",
        [(name, kind.title) for name, kind in KINDS.items()],
        "kinds",
    )
    fields = [
        when(
            f"given-{name}",
            typed_field(
                label(name),
                f"summary-{name}",
                "share" if name == "r2" else "number",
                f"explore.summaries.{name}",
            ),
        )
        for name in Summaries.model_fields
        if name != "sign"
    ]
    clear = button("Clear all", "clear-givens", Summaries().model_dump(), "link", data_needs="givens")
    direction = radios("The line", "explore.summaries.sign", DIRECTIONS)
    return [
        kinds,
        html.Div(fields, className="summaries"),
        html.Div(
            [
                html.Span(
                    GIVENS_HELP,
                    className="help",
                ),
                clear,
            ],
            className="row",
        ),
        html.Div([text("working-fault", "warning"), text("conclusions")], role="status"),
        when("given-sign", [html.Span("The line", className="help"), direction], "row"),
    ]


def _by_hand() -> list[Component]:
    halves = [
        html.Div(table(name, words), tabIndex=0, **attributes(role="group", aria_label=words))
        for name, words in (("deviations", "Deviations from the means"), ("squares", "Residuals and squares"))
    ]
    return [
        text("working-note", "warning"),
        text("working-units", "help"),
        when("deviations", halves, "deviations"),
        text("means-check"),
        when(
            "many-rows",
            [f"The deviation table shows for up to {MOST_ROWS} rows. ", lists_button("link")],
            "help",
        ),
    ]
