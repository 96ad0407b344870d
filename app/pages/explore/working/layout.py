"""The Working tab's skeleton."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import radios, table, text, typed_field, when
from regression_explorer.pages.explore.layout_tabs import level_picker
from regression_explorer.pages.explore.working.frame import SUMMARIES


def working_panel() -> list[Component]:
    sources = [("data", "From this data"), ("summaries", "From typed summaries")]
    fields = [
        typed_field(words, f"summary-{name}", "number", f"explore.summaries.{name}")
        for name, words in SUMMARIES.items()
    ]
    return [
        html.Div(
            [
                radios("Work from", "explore.working_from", sources),
                level_picker(),
                text("working-note", "warning"),
                text("working-units", "help"),
            ],
            className="row",
        ),
        when("summaries", fields, "summaries"),
        html.Div(table("working", "Working", "formulas")),
    ]
