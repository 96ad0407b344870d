"""Builds the Dash app."""

import json
import mimetypes
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from dash import ClientsideFunction, Dash, Input, Output, State
from flask import Flask, Response, send_file

from regression_explorer.engine.cache import Tables
from regression_explorer.engine.wire import MAX_LINE_BYTES
from regression_explorer.hosting.access import Access, guard
from regression_explorer.hosting.failures import explain_failures
from regression_explorer.hosting.launch import Launch
from regression_explorer.hosting.panels import TABLES
from regression_explorer.hosting.routes import api
from regression_explorer.model.settings import LARGEST
from regression_explorer.model.worksheet import LIMITS
from regression_explorer.saving.fresh import fresh
from regression_explorer.shell.layout import shell

# The scripts in the head run no sooner for being there, but download while Dash's do.
INDEX = """<!DOCTYPE html>
<html lang="en">
<head>{%metas%}<title>{%title%}</title><link rel="icon" href="ROOT/assets/icon.svg">
<link rel="preload" as="script" href="ROOT/plotly.min.js">MODULES
<script type="module" src="ROOT/assets/js/main.js"></script>{%css%}</head>
<body>{%app_entry%}{%config%}{%scripts%}{%renderer%}</body>
</html>"""

TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
"""Python takes these from the Windows registry, where any program may change them. A browser is strict."""


def _modules(assets: Path) -> str:
    """Fetched at the start, though run only when needed: a browser never retries an import that failed."""
    paths = sorted(script.relative_to(assets).as_posix() for script in assets.glob("js/**/*.js"))
    paths = [path for path in paths if not path.startswith("js/site/")]
    return "".join(f'<link rel="modulepreload" href="ROOT/assets/{path}">' for path in paths)


@contextmanager
def _without_dash_settings() -> Iterator[None]:
    """Variables meant for some other Dash app could turn on debug tools or load scripts from elsewhere."""
    hidden = {name: os.environ.pop(name) for name in list(os.environ) if name.upper().startswith("DASH_")}
    try:
        yield
    finally:
        os.environ.update(hidden)


@_without_dash_settings()
def create_app(
    launch: Launch | None = None, tables: Tables | None = None, access: Access | None = None
) -> Dash:
    """The app, to run or to add to. docs/extending.md has an example."""
    launch, tables, access = launch or Launch(), tables or Tables(), access or Access()
    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, suffix)
    assets = Path(str(files("regression_explorer.assets")))
    for_browser = launch.for_browser() | {"largest": LARGEST, "fresh": fresh(), "plotly": "plotly.min.js"}
    for_browser["worksheet_limits"] = LIMITS
    app = Dash(
        __name__,
        requests_pathname_prefix=access.path,
        title="Regression Explorer",
        update_title=None,
        assets_folder=str(assets),
        # The scripts are modules, which main.js imports.
        assets_path_ignore=["^js$"],
        meta_tags=[{"name": "launch", "content": json.dumps(for_browser)}],
        add_log_handler=False,
        enable_mcp=False,
        shared_storage=None,
    )
    server: Flask = app.server
    # Room for a callback that takes the document. The API sets its own limit.
    server.config.update(DEBUG=False, MAX_CONTENT_LENGTH=MAX_LINE_BYTES)
    # Modules run late, and main.js must supply this app's components before Dash renders them.
    app.renderer = 'addEventListener("DOMContentLoaded", () => new DashRenderer());'
    app.index_string = INDEX.replace("MODULES", _modules(assets)).replace("ROOT/", access.path)
    app.layout = shell()

    app.clientside_callback(  # type: ignore[no-untyped-call]
        ClientsideFunction("regression_explorer", "page"),
        Output("page", "children"),
        Input("address", "pathname"),
        State("skeletons", "data"),
    )

    server.extensions[TABLES] = tables
    server.register_blueprint(api(launch, tables), url_prefix="/api")

    @server.get("/plotly.min.js")
    def plotly_script() -> Response:
        return send_file(str(files("plotly") / "package_data" / "plotly.min.js"))

    guard(server, access, app.csp_hashes)
    explain_failures(server)
    return app
