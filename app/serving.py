"""Runs the app under waitress."""

import errno
import logging
import socket
import webbrowser

from waitress.server import create_server

from regression_explorer.datasets.table import DataError
from regression_explorer.document import Source
from regression_explorer.launch import Launch
from regression_explorer.scenes import numeric_column
from regression_explorer.server import create_app
from regression_explorer.tables import Tables, content_hash

DEFAULT_PORT = 8050
PORTS_TO_TRY = 50


def _listen(host: str, port: int | None) -> socket.socket:
    for candidate in [port] if port is not None else range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY):
        try:
            return socket.create_server((host, candidate))
        except (OSError, OverflowError) as error:
            if port is not None or getattr(error, "errno", None) != errno.EADDRINUSE:
                raise DataError(f"Cannot serve on {host}, port {candidate}: {error}") from None
    raise DataError("No port is free. Name one with --port.")


def _check(launch: Launch, tables: Tables) -> None:
    """Refuse a bad file here, where the user is looking. A good one is then ready for the first frame."""
    file = launch.files[0].read()
    table = tables.find(Source(kind="file", hash=content_hash(file)), file)
    for name in filter(None, (launch.x, launch.y)):
        numeric_column(table, name)


def serve(launch: Launch, host: str, port: int | None, *, browser: bool) -> None:
    tables = Tables()
    if launch.opens:
        _check(launch, tables)
    listener = _listen(host, port)
    bound = listener.getsockname()[1]
    if port is None and bound != DEFAULT_PORT:
        print(f"Port {DEFAULT_PORT} is taken, so using {bound}.")
    # A queue while a page's scripts load is nothing to warn about.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(create_app(launch, tables).server, sockets=[listener])
    address = f"http://{host}:{bound}/"
    print(f"Regression Explorer is at {address} (Ctrl+C stops it)")
    if browser:
        webbrowser.open(address)
    server.run()
