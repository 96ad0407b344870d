"""What surrounds every page."""

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from regression_explorer.components.elements import attributes

SECTIONS = {"": "Explore", "data": "Data", "matrix": "Matrix", "lessons": "Lessons"}


def link(children: object, path: str, class_name: str = "") -> dcc.Link:
    """To one of the app's pages, given without a leading slash."""
    return dcc.Link(children, href=get_relative_path(f"/{path}"), className=class_name)  # type: ignore[arg-type]


def shell() -> html.Div:
    header = html.Header(
        [
            html.Span("Regression Explorer", className="brand"),
            html.Nav(id="pages", disable_n_clicks=True, **attributes(aria_label="Pages")),
            html.Div([], className="tools"),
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
