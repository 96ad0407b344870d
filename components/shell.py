"""What surrounds every page."""

from dash import dcc, html
from dash.development.base_component import Component

from regression_explorer.components.elements import attributes, link
from regression_explorer.components.exports.menu import export_tools
from regression_explorer.components.help import help_tools, present_button
from regression_explorer.components.sharing import share_tools

SECTIONS = {"": "Explore", "data": "Data", "matrix": "Matrix", "lessons": "Lessons"}


def shell() -> html.Div:
    header = html.Header(
        [
            html.Span("Regression Explorer", className="brand"),
            html.Nav(id="pages", disable_n_clicks=True, **attributes(aria_label="Pages")),
            html.Div([present_button(), *share_tools(), *export_tools(), *help_tools()], className="tools"),
        ]
    )
    return html.Div(
        [dcc.Location(id="address"), header, html.Main(id="page", disable_n_clicks=True)], className="app"
    )


def navigation(path: str) -> list[Component]:
    section = path.split("/")[0]
    return [link(words, name, "current" if name == section else "") for name, words in SECTIONS.items()]


def not_found() -> Component:
    return html.Div(
        [html.H1("There is no page at this address"), link("Go to Explore", "")], className="card lost"
    )
