"""The skeleton of the scatter's card, which the influence lesson shares with Explore."""

from collections.abc import Sequence

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import attributes, button, plot, stat, text, unless, when
from regression_explorer.pages.explore.hiding import reveal_button
from regression_explorer.pages.explore.readouts import READOUTS, SIMPLE

POINT_FACTS = {
    "x": "x",
    "y": "y",
    "fitted": "Fitted",
    "residual": text("point-residual-label"),
    "leverage": "Leverage",
    "standardized": "Std. resid.",
    "cooks-d": "Cook’s D",
    "slope-without": "Slope without",
}


def scatter_card(controls: Sequence[Component] = (), notice: Component | None = None) -> Component:
    return html.Section(
        [
            readouts_panel(),
            plot("scatter", "Scatter plot", editable=True),
            notice,
            html.Div([point_panel(), *controls], className="strip"),
            html.P(className="unseen announcer", **attributes(aria_live="polite", aria_atomic="true")),
        ],
        className="card canvas",
        **attributes(aria_label="Scatter plot"),
    )


def readouts_panel() -> Component:
    line = html.Div(
        [
            html.Span([text("fit-name"), " · n = ", stat("n")], className="label"),
            text("equation", "value"),
            html.Span(
                text("compared-equation"), className="before", **attributes(data_share="compared-equation")
            ),
        ],
        className="readout equation",
        **attributes(data_share="equation"),
    )
    numbers = [
        html.Div(
            [
                html.Span(text(f"{name}-label"), className="label", title=readout.help),
                stat(name, "value"),
                html.Span(
                    [stat(f"compared-{name}"), text(f"{name}-change", "change")],
                    className="before",
                    **attributes(data_share=f"compared-{name}"),
                ),
            ],
            className=f"readout {name}",
            hidden=name not in SIMPLE,
            **attributes(data_share=name, data_when=f"readout-{name}"),
        )
        for name, readout in READOUTS.items()
    ]
    return html.Div(
        [
            when("numbers-hidden", reveal_button("numbers"), "curtain"),
            html.Div([line, *numbers], className="readouts"),
            html.P(text("sentence"), className="sentence"),
        ],
        className="summary",
    )


def point_panel() -> Component:
    """The strip under the scatter: a hint, or the facts about the point in focus."""
    facts = [
        html.Span([html.Span(label, className="label"), stat(f"point-{name}")], className=f"fact {name}")
        for name, label in POINT_FACTS.items()
    ]
    name = html.Span([text("point-row", "label"), text("point-name", "name")], className="fact")
    actions = [
        button(
            text("leave-out-words"), "leave-out-point", None, "button small", id="leave-out-point", title="L"
        ),
        button("Delete", "delete-point", None, "button small", id="delete-point", title="Delete"),
    ]
    hint = [
        html.Span("Click to add a point · drag to move it · Shift-drag to leave out", className="for-mouse"),
        html.Span("Tap to add a point · drag to move it", className="for-touch"),
        html.Span(
            "N selects the next point · arrows move it · A adds one · Delete removes it", className="for-keys"
        ),
    ]
    adjusted = "Held terms are taken out · select or leave out here · move points in As observed"
    return html.Div(
        [
            unless("point", [unless("adjusted", hint), when("adjusted", adjusted)], "hint"),
            when("point", [name, *facts, text("point-note", "note")], "facts"),
            when("point-selected", actions, "row"),
        ],
        id="point",
        className="point",
        disable_n_clicks=True,
        **attributes(aria_label="The point in focus", role="group"),
    )


def rows_notice() -> Component:
    left_out: list[Component | str] = [
        html.Span(text("left-out"), id="left-out", disable_n_clicks=True),
        " ",
        when(
            "left-out",
            ["Ask why a point is unusual before you drop it. ", button("Put back", "put-back", None, "link")],
        ),
    ]
    outside = when("outside", [text("outside"), " ", button("Show", "change-axes", "include", "link")])
    unused = when("unused", [text("missing"), " ", button("List", "list-rows", "unused", "link")])
    line = when("line-hidden", reveal_button("line", "link"))
    return html.Div(
        [*left_out, " ", unused, " ", outside, " ", text("simulated"), " ", line], className="rows-notice"
    )
