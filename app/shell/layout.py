"""What surrounds every page, and the pages by address."""

from dash import dcc, html
from dash.development.base_component import Component

from regression_explorer.components.ui.elements import attributes, button, link, ours
from regression_explorer.exports.layout import export_tools
from regression_explorer.lessons.layout import lesson_layouts
from regression_explorer.pages.data.layout import data_layout
from regression_explorer.pages.explore.layout import explore_layout
from regression_explorer.pages.matrix.layout import matrix_layout
from regression_explorer.pages.worksheet.layout import (
    hand_in_dialog,
    pin_button,
    worksheet_layout,
    worksheet_link,
)
from regression_explorer.saving.layout import share_tools
from regression_explorer.shell.help import help_tools, present_button

SECTIONS = {"": "Explore", "data": "Data", "matrix": "Matrix", "lessons": "Lessons"}


def pages() -> dict[str, Component]:
    """By address, without the leading slash."""
    return {
        "": explore_layout(),
        "data": data_layout(),
        "matrix": matrix_layout(),
        **lesson_layouts(),
        "worksheet": worksheet_layout(),
    }


def shell() -> html.Div:
    sections = [link(words, path, "section") for path, words in SECTIONS.items()] + [worksheet_link()]
    in_tab = button("Open in a tab", None, id="open-in-tab")
    header = html.Header(
        [
            html.Span("Regression Explorer", className="brand"),
            html.Nav(sections, id="pages", disable_n_clicks=True, **attributes(aria_label="Pages")),
            html.Div(
                [
                    in_tab,
                    pin_button(),
                    present_button(),
                    *share_tools(),
                    *export_tools(),
                    *help_tools(),
                    hand_in_dialog(),
                ],
                className="tools",
            ),
        ]
    )
    lost = html.Div(
        [html.H1("There is no page at this address"), link("Go to Explore", "")], className="card lost"
    )
    return html.Div(
        [
            dcc.Location(id="address", refresh=False),
            # Every skeleton comes at the start, so that a change of page never waits for the server.
            dcc.Store(id="skeletons", data={"pages": pages(), "lost": lost}),
            dcc.Store(id="document"),
            header,
            html.Main(id="page", disable_n_clicks=True),
            ours("TwoLists"),
            html.Aside(id="panels", disable_n_clicks=True),
        ],
        className="app",
    )
