"""The Matrix page's skeleton. The panels, the summary and the ranking are built in assets/js/pages/matrix."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import (
    Element,
    attributes,
    button,
    field,
    link,
    live,
    menu,
    panel,
    radios,
    text,
    unless,
    when,
)
from regression_explorer.components.ui.guesses import guesses_line
from regression_explorer.components.ui.toolbar import history_buttons, new_columns_dialog, upload
from regression_explorer.model.options.matrix import MOST_COLUMNS

VIEWS = {"plots": "Plots", "correlations": "Correlations", "summary": "Summary"}
RANKINGS = {"alone": "Alone", "added": "Added to the model"}


def matrix_layout() -> Element:
    toolbar = [
        panel("data-picker"),
        html.Div(upload(), className="contents offstage"),
        panel("matrix-outcome"),
        _columns_menu(),
        panel("matrix-groups"),
        panel("matrix-rows"),
        radios("View", "matrix.view", VIEWS.items()),
        html.Div(history_buttons(), className="row offstage"),
    ]
    children = [
        html.H1("Matrix", className="unseen"),
        html.Div(toolbar, className="toolbar"),
        guesses_line(),
        new_columns_dialog(),
        html.Div([_matrix_card(), _ranking_card()], className="matrix-board"),
    ]
    return live(
        "matrix",
        ["source", "model", "pair", "group", "matrix"],
        children,
        "page matrix-page",
        "pages/matrix/page",
    )


def _columns_menu() -> Element:
    search = field("search", id="column-search", placeholder="Find a column", aria_label="Find a column")
    children = [
        html.Label(search, className="field"),
        html.Div(
            id="column-choices", role="group", disable_n_clicks=True, **attributes(aria_label="Columns")
        ),
        html.P(f"The matrix holds up to {MOST_COLUMNS} columns.", className="help"),
        button(
            "Back to the starting columns",
            None,
            None,
            "menu-item",
            data_setting="matrix.columns",
            data_label="Columns",
        ),
        panel("matrix-new"),
    ]
    label = [html.Span("Columns", className="muted"), text("columns")]
    return menu(label, children, "matrix-columns", id="columns")


def _matrix_card() -> Component:
    brushed = [html.Span(id="brushed", role="status"), button("Clear", "clear-brush", None, "link")]
    foot = [
        html.Span("Point at a dot to name it. Drag across a panel to mark rows.", className="hint offstage"),
        html.Span(brushed, className="brush-status"),
        when("paged", _pager(), "summary-pager"),
        text("rows", "matrix-rows"),
        text("scales", "matrix-scales"),
    ]
    return html.Section(
        [
            when("empty", [html.P(text("empty")), link("Choose some data", "data")], "matrix-empty"),
            html.Div(id="matrix", disable_n_clicks=True, **attributes(data_unless="empty")),
            html.Div(
                id="summary",
                role="group",
                tabIndex=0,
                hidden=True,
                disable_n_clicks=True,
                **attributes(data_when="summary", aria_label="Each column's summary"),
            ),
            unless("empty", foot, "matrix-foot"),
        ],
        className="card matrix-card",
        **attributes(aria_label="Scatter matrix"),
    )


def _pager() -> list[Element]:
    search = field("search", id="summary-search", placeholder="Find a column", aria_label="Find a column")
    return [
        html.Label(search, className="field"),
        button("Previous", "turn-summary", -1, "button small", id="summary-previous"),
        button("Next", "turn-summary", 1, "button small", id="summary-next"),
        html.Span(text("page"), role="status"),
    ]


def _ranking_card() -> Component:
    notes = [html.P(text(name)) for name in ("subset", "model", "ids", "edits", "thinned")]
    to_model = link("See it on Explore", "", "to-model")
    return html.Section(
        [
            radios("Ranking", "matrix.ranking", RANKINGS.items()),
            html.H2([text("heading"), text("outcome")]),
            html.P([text("ranking"), " ", to_model], className="help"),
            html.Ol(id="ranking", disable_n_clicks=True),
            panel("matrix-key", "matrix-key"),
            html.Div(notes, className="help matrix-notes"),
        ],
        className="card ranking-card",
        **attributes(aria_label="Ranking"),
    )
