"""The skeletons of the tabs that hold tables: Output, Predict and Rows."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.text.numbers import level_name
from regression_explorer.components.ui.elements import (
    Element,
    attributes,
    button,
    panel,
    picker,
    table,
    text,
    typed_field,
    unless,
    when,
)
from regression_explorer.pages.explore.hiding import reveal_button
from regression_explorer.pages.explore.rows import HEADINGS

LEVELS = (0.8, 0.9, 0.95, 0.98, 0.99)
ERRORS = (("classical", "classical"), ("hc1", "robust, HC1"), ("hc3", "robust, HC3"))
OUTPUT_TABLES = {
    "coefficients": "Coefficients",
    "group-lines": "Each group’s line",
    "tests": "Tests of terms",
    "comparison": "Both fits",
    "model": "The fit as a whole",
    "inflation": "Variance inflation",
    "sums": "Sums of squares",
}
"""A slot for each that `output_tables` may give, with its name for a screen reader."""
CAUTIONS = (
    "Significant is not the same as large: p says whether the slope can be told from zero, and the slope "
    "says how much it matters. If the rows are groups, such as states, the result is not about individuals."
)


def level_picker() -> Element:
    return picker("Level", "explore.level", [(level, level_name(level)) for level in LEVELS], "picker small")


def output_panel() -> list[Component]:
    bar = html.Div(
        [html.Span("Explained"), html.Span("Residual")],
        className="split-bar",
        **attributes(data_share="explained"),
    )
    errors = picker(
        "Standard errors", "model.se", ERRORS, "picker small", data_action="choose-errors", id="errors"
    )
    tables = [
        when(
            f"table-{name}",
            [html.H3(text(f"{name}-caption")), table(name, label), bar if name == "sums" else None],
            f"output-table {name}",
        )
        for name, label in OUTPUT_TABLES.items()
    ]
    return [
        html.Div([errors, level_picker()], className="row"),
        tables[0],
        text("output-notes", "help output-notes"),
        *tables[1:],
        html.P([text("intercept-sentence"), " ", text("r2-sentence")]),
        html.P(CAUTIONS, className="help"),
    ]


def predict_panel() -> list[Component]:
    controls = [
        unless(
            "category-x", typed_field("Predict at x =", "predict-at", "x", "model.predict", id="predict-at")
        ),
        panel("predict-fields"),
        level_picker(),
        html.Span("or drag the ▲ along the x axis", className="help"),
        when(
            "prediction-outside",
            button("Widen the axes to show it", "change-axes", "include-prediction", "link"),
        ),
    ]
    return [
        html.Div(controls, className="row"),
        html.P(text("prediction-sentence"), className="prediction-sentence"),
        html.Div(table("prediction", "Prediction")),
    ]


def rows_panel() -> list[Component]:
    headings = [
        html.Th(
            button(words, "sort-rows", name, "sort", data_needs=f"sorts-{name}"),
            scope="col",
            **attributes(data_when=None if name in ("row", "x", "y") else "rows-plotted"),
        )
        for name, words in HEADINGS.items()
    ]
    head = html.Thead(
        html.Tr([*headings, html.Th("Why", scope="col", **attributes(data_when="rows-unused"))])
    )
    lists = [
        button(text(f"rows-{name}"), "list-rows", name, "button small", data_on=f"rows-{name}")
        for name in ("plotted", "unused")
    ]
    table = html.Table(head, className="numbers rows", **attributes(data_table="rows", aria_label="Rows"))
    # In the heading's line, so that selecting a row does not move the table.
    instead = button(
        "Add a new point instead", "deselect", None, "link help", hidden=True, data_when="correcting"
    )
    form = html.Form(
        [
            html.H3([text("point-form"), " ", instead]),
            typed_field("x", "typed-x", "x"),
            typed_field("y", "typed-y", "y"),
            html.Button(text("point-form-button"), className="button small", type="submit"),
        ],
        className="point-form",
        **attributes(data_action="type-point"),
    )
    scroller = html.Div(
        html.Div(html.Div(table, className="rows-sight"), className="rows-track"),
        className="rows-scroller",
        tabIndex=0,
    )
    return [
        when("unused", lists, "row row-lists"),
        # Above the table, since messages about what was typed lie over the foot of the column.
        when("rows-plotted", form),
        scroller,
        text("rows-note", "help rows-note"),
        # Their own buttons are behind the Plots tab.
        when("residuals-hidden", reveal_button("residuals", "link")),
        when("influence-hidden", reveal_button("influence", "link")),
    ]
