"""Builds the Dash app."""

import json
import mimetypes
from importlib.resources import files

import dash
from dash import Dash, Input, Output
from dash.development.base_component import Component
from flask import Response, send_file

from regression_explorer.api import api
from regression_explorer.components.shell import navigation, not_found, shell
from regression_explorer.launch import Launch
from regression_explorer.routes import ROUTES
from regression_explorer.tables import Tables

INDEX = """<!DOCTYPE html>
<html lang="en">
<head>{%metas%}<title>{%title%}</title><link rel="icon" href="ICON">{%css%}</head>
<body>{%app_entry%}{%config%}{%scripts%}{%renderer%}<script type="module" src="MAIN"></script></body>
</html>"""


def create_app(launch: Launch | None = None, tables: Tables | None = None) -> Dash:
    launch = launch or Launch()
    # The Windows registry can call scripts plain text, and a browser then refuses them as modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Dash(
        __name__,
        title="Regression Explorer",
        update_title=None,
        assets_folder=str(files("regression_explorer.assets")),
        # The scripts are modules, which main.js imports.
        assets_path_ignore=["^js$"],
        meta_tags=[{"name": "launch", "content": json.dumps(launch.for_browser())}],
        add_log_handler=False,
        # Stated, since environment variables could otherwise turn these on.
        enable_mcp=False,
        shared_storage=None,
    )
    # Modules run late, and main.js must supply this app's components before Dash renders them.
    app.renderer = 'addEventListener("DOMContentLoaded", () => new DashRenderer());'
    app.index_string = INDEX.replace("ICON", app.get_asset_url("icon.svg")).replace(
        "MAIN", app.get_asset_url("js/main.js")
    )
    app.layout = shell()

    @app.callback(Output("page", "children"), Output("pages", "children"), Input("address", "pathname"))
    def show_page(pathname: str) -> tuple[Component, list[Component]]:
        path = app.strip_relative_path(pathname) or ""
        # Without a remount, React would reuse one page's elements, and their listeners, for the next.
        return dash.remount(ROUTES.pages.get(path, not_found)()), navigation(path)

    prefix = app.config.routes_pathname_prefix
    app.server.register_blueprint(api(launch, tables or Tables()), url_prefix=f"{prefix}api")

    def plotly_script() -> Response:
        return send_file(str(files("plotly") / "package_data" / "plotly.min.js"))

    app.server.add_url_rule(f"{prefix}plotly.min.js", view_func=plotly_script)
    return app
