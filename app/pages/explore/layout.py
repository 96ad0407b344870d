"""The Explore page's skeleton: the toolbar, the scatter, and a column of tabs."""

from dash import html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import Element, attributes, button, live, panel, when
from regression_explorer.components.ui.guesses import guesses_line
from regression_explorer.model.options.explore import Tab
from regression_explorer.pages.explore.hiding import PARTS, reveal_button
from regression_explorer.pages.explore.layout_canvas import rows_notice, scatter_card
from regression_explorer.pages.explore.layout_diagnostics import plots_panel
from regression_explorer.pages.explore.layout_tabs import (
    output_panel,
    predict_panel,
    rows_panel,
)
from regression_explorer.pages.explore.layout_toolbar import axes_menu, toolbar, view_switches
from regression_explorer.pages.explore.working.layout import working_panel


def explore_layout() -> Element:
    board = html.Div(
        [scatter_card([view_switches(), axes_menu()], rows_notice()), _tabs()], className="board"
    )
    children = [html.H1("Explore", className="unseen"), toolbar(), guesses_line(), panel("doubts"), board]
    return live(
        "explore",
        ["source", "model", "pair", "group", "explore", "screen"],
        children,
        "page explore",
        "pages/explore/page",
    )


def _tabs() -> Component:
    panels: dict[Tab, list[Component]] = {
        "plots": plots_panel(),
        "output": output_panel(),
        "predict": predict_panel(),
        "working": working_panel(),
        "rows": rows_panel(),
    }
    tabs = [
        button(
            name.title(),
            None,
            name,
            "",
            id=f"tab-{name}",
            data_setting="explore.tab",
            data_on=f"tab-{name}",
        )
        for name in panels
    ]
    contents = [
        html.Div(
            children,
            className=f"tab-panel {name}",
            hidden=name != "plots",
            # Tables may need scrolling by keyboard. The plots always fit.
            tabIndex=None if name == "plots" else 0,
            **attributes(data_when=f"tab-{name}", role="group", aria_label=name.title()),
        )
        for name, children in panels.items()
    ]
    waiting = [
        when(
            f"tab-waits-for-{part}",
            [html.P(f"This tab would give away {PARTS[part]}."), reveal_button(part)],
            "tab-waiting",
        )
        for part in ("numbers", "line")
    ]
    return html.Section(
        [html.Div(tabs, className="tabs"), *waiting, *contents],
        className="card tabbed",
        **attributes(aria_label="Plots and tables"),
    )
