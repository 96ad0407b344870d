"""Builds the Dash app."""

import json
import mimetypes
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from importlib.resources import files
from io import BytesIO

from dash import ClientsideFunction, Dash, Input, Output, State
from flask import Flask, Response, abort, send_file

from regression_explorer.engine.cache import Tables
from regression_explorer.engine.wire import MAX_LINE_BYTES
from regression_explorer.hosting.access import Access, guard
from regression_explorer.hosting.failures import explain_failures
from regression_explorer.hosting.file_sets import fingerprint
from regression_explorer.hosting.launch import Launch
from regression_explorer.hosting.page_files import STYLES, page_files, scripts
from regression_explorer.hosting.panels import TABLES
from regression_explorer.hosting.routes import api
from regression_explorer.model.settings import LARGEST
from regression_explorer.model.worksheet import LIMITS
from regression_explorer.saving.fresh import fresh
from regression_explorer.shell.layout import shell
from regression_explorer.stats.distributions import load_distributions

# The scripts in the head run no sooner for being there, but download while Dash's do.
INDEX = """<!DOCTYPE html>
<html lang="en">
<head>{%metas%}<title>{%title%}</title><link rel="icon" href="ROOT/ASSETS/icon.svg">
<link rel="preload" as="script" href="ROOT/plotly.min.js">MODULES
<script type="module" src="ROOT/ASSETS/js/main.js"></script>
<link rel="stylesheet" href="ROOT/ASSETS/STYLES">{%css%}</head>
<body>{%app_entry%}{%config%}{%scripts%}{%renderer%}</body>
</html>"""

TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
"""Python takes these from the Windows registry, where any program may change them. A browser is strict."""
YEAR_SECONDS = 365 * 24 * 3600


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
    assets = page_files()
    version = fingerprint(assets)
    for_browser = launch.for_browser() | {"largest": LARGEST, "fresh": fresh(), "plotly": "plotly.min.js"}
    first_scripts, for_browser["later_scripts"] = scripts(assets)
    for_browser["worksheet_limits"] = LIMITS
    app = Dash(
        __name__,
        requests_pathname_prefix=access.path,
        title="Regression Explorer",
        update_title=None,
        include_assets_files=False,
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
    modules = "".join(f'<link rel="modulepreload" href="ROOT/ASSETS/js/{path}">' for path in first_scripts)
    index = INDEX.replace("MODULES", modules).replace("STYLES", STYLES).replace("ASSETS", f"assets-{version}")
    app.index_string = index.replace("ROOT/", access.path)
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
        # The browser will be busy with this for some time, and then asks for its first fit.
        threading.Thread(target=load_distributions).start()
        return send_file(str(files("plotly") / "package_data" / "plotly.min.js"))

    @server.get("/assets-<asked>/<path:name>")
    def asset(asked: str, name: str) -> Response:
        """The address changes with the content, so a browser need not ask after each file on every visit."""
        if asked != version or name not in assets:
            abort(HTTPStatus.NOT_FOUND)
        return send_file(BytesIO(assets[name]), download_name=name, max_age=YEAR_SECONDS)

    guard(server, access, app.csp_hashes)
    explain_failures(server)
    return app
