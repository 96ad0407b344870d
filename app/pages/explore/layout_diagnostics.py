"""The three diagnostic plots, each with its options and its advice in its own header."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import (
    Element,
    attributes,
    button,
    menu,
    panel,
    plot,
    radios,
    text,
    when,
)
from regression_explorer.pages.explore.hiding import DIAGNOSTICS, PARTS, Part, reveal_button

OPTIONS = {
    "residuals": {
        "residual_scale": ("Residuals", {"raw": "Raw", "standardized": "Standardized"}),
        "residuals_against": ("Against", {"fitted": "Fitted", "x": "x", "row": "Row order"}),
    },
    "qq": {"normality_plot": ("Normality plot", {"qq": "QQ plot", "histogram": "Histogram"})},
    "influence": {"influence_plot": ("Influence plot", {"row": "By row", "leverage": "By leverage"})},
}
ADVICE = {
    "residuals": {
        "Linearity": (
            "Against fitted values, look for a level band around zero. A bend or an arch means that the line "
            "is too high in some stretches and too low in others."
        ),
        "Independence": (
            "No plot here can show this. Ask how the rows were collected: neighbours in time or place, or "
            "members of one family, tend to be alike. Residuals in row order may give a hint."
        ),
        "Equal variance": (
            "Against fitted values, look for the same spread from left to right. A fan makes the classical "
            "standard errors and intervals unreliable."
        ),
    },
    "qq": {
        "Normality": (
            "In the QQ plot, look for points near the line. A bow means skew; ends that swing away mean "
            "heavy tails. The band is for one point at a time, so a few fall outside it by chance."
        ),
    },
    "influence": {
        "Influential rows": (
            "Cook’s distance is how far the fit would move without a row. It is large for a row that is both "
            "unusual in its predictors and off the trend. 4/n only says where to look: most data has some "
            "rows above it."
        ),
    },
}
REMEDIES = {"Linearity": "remedies-bend", "Equal variance": "remedies-fan", "Normality": "remedies-skew"}
"""The panels that remedies.py fills."""
LIMIT = (
    "The plots are evidence to weigh, not tests to pass. An omitted variable can bias the slope while all of "
    "them look clean."
)


def plots_panel() -> list[Component]:
    flagged = button(
        text("flagged"),
        "leave-out-flagged",
        None,
        "button small",
        id="leave-out-flagged",
        data_needs="flagged",
        title="Refit without the rows whose Cook’s distance is now above 4/n",
    )
    return [
        _diagnostic(
            name, [_options(name), _advice(name), *[flagged] * (name == "influence")], reveal_button(name)
        )
        for name in DIAGNOSTICS
    ]


def diagnostic_card(name: Part) -> Component:
    """On its own and with nothing to change, as a lesson shows it."""
    waiting = html.P(f"{PARTS[name].capitalize()} comes with the answer.")
    return _diagnostic(name, [html.H2(text(f"{name}-title"))], waiting, "card diagnostic")


def _diagnostic(
    name: Part, header: list[Element], hidden: Element, class_name: str = "diagnostic"
) -> Component:
    """`hidden` takes its place until it is revealed."""
    words = PARTS[name].removeprefix("the ").capitalize()
    return html.Section(
        [
            when(f"{name}-hidden", hidden, "curtain"),
            html.Div(header, className="heading"),
            plot(name, words),
            html.P(text(f"{name}-note"), className="plot-note"),
        ],
        className=class_name,
        **attributes(aria_label=words),
    )


def _options(name: str) -> Element:
    choices = [
        part
        for setting, (label, values) in OPTIONS[name].items()
        for part in (html.H3(label), radios(label, f"explore.{setting}", values.items()))
    ]
    title = html.H2(text(f"{name}-title"))
    return menu(title, choices, "options", id=f"{name}-options", title="Change this plot")


def _advice(name: str) -> Element:
    checks = [
        html.Div(
            [html.H3(check), html.P(words), panel(REMEDIES[check], "remedies") if check in REMEDIES else None]
        )
        for check, words in ADVICE[name].items()
    ]
    contents = [*checks, html.P(LIMIT, className="help")]
    return menu(
        html.Span(text(f"{name}-hint")),
        contents,
        "advice beside",
        id=f"{name}-advice",
        title="How to read this plot",
    )
