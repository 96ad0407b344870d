"""Starts the app from the command line or a script, and says where it is.

Dash is imported last, so that a refusal is quick and the browser starts while it loads.
"""

import ipaddress
import socket
import threading
import webbrowser
from collections.abc import Sequence
from typing import TYPE_CHECKING

from regression_explorer.datasets.table import DataError
from regression_explorer.hosting.addresses import (
    EVERYWHERE,
    LAST_PORT,
    LOCAL,
    PortTaken,
    first_free,
    identity,
    instance_at,
    listen,
    network_addresses,
    url,
)
from regression_explorer.hosting.launch import Launch, holds_work

if TYPE_CHECKING:
    from regression_explorer.engine.cache import Tables

DEFAULT_PORT = 8050
PORTS_TO_TRY = 2_000
"""Windows reserves ports by the hundred, often several hundreds in a row."""
_LOOPBACK = {LOCAL: LOCAL, "localhost": LOCAL, "::1": "::1"}
_EVERYWHERE = dict.fromkeys(EVERYWHERE, LOCAL)


def serve(
    launch: Launch,
    host: str = LOCAL,
    port: int | None = None,
    *,
    browser: bool = True,
    names: Sequence[str] = (),
) -> None:
    """Serve until Ctrl+C, or hand over to a running instance. `names` are extra host names."""
    tables = _checked(launch) if launch.opens else None
    wanted = DEFAULT_PORT if port is None else port
    here = _EVERYWHERE.get(host, host)
    notes = []
    try:
        listener = listen(host, wanted)
    except PortTaken as taken:
        loopback = (_LOOPBACK | _EVERYWHERE).get(host)
        running = instance_at(loopback, wanted) if loopback else None
        if running == identity() and host in _LOOPBACK and not launch.files and not names:
            print(f"Regression Explorer is already running at {url(here, wanted)}", flush=True)
            if browser:
                webbrowser.open(url(here, wanted))
            return
        if port is not None and not running:
            raise
        listener = _next_free(host, wanted)
        notes = _moved(here, wanted, listener.getsockname()[1], taken.holder, bool(running))

    bound, port = listener.getsockname()[:2]
    is_shared = not ipaddress.ip_address(bound).is_loopback
    if is_shared:
        notes += _for_class(launch, host, port, names)
    notes += launch.withheld()
    print(f"Regression Explorer is at {url(here, port)} (Ctrl+C stops it)", *notes, sep="\n", flush=True)
    if browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[url(here, port)], daemon=True).start()

    from regression_explorer.hosting.access import Access
    from regression_explorer.hosting.dash_app import create_app
    from regression_explorer.hosting.server import HttpServer, favour_edits

    own = [socket.gethostname(), f"{socket.gethostname().split('.')[0]}.local"] if is_shared else []
    access = Access(frozenset(map(str.lower, [here, *names, *own])), any_number=is_shared)
    favour_edits()
    HttpServer(create_app(launch, tables, access).server, listener).run()


def _checked(launch: Launch) -> "Tables":
    """Refuse a bad file or model here, where the user is looking. A good file is then cached for the page."""
    from regression_explorer.engine.cache import Tables
    from regression_explorer.hosting.work import open_work
    from regression_explorer.model.document import Document, Source, content_hash
    from regression_explorer.model.names import with_names
    from regression_explorer.model.pair import Pair

    tables, file = Tables(), launch.files[0].read()
    if holds_work(file):
        opened, table = open_work(file, tables)
        work: Document = opened.header
    else:
        table = tables.find(Source(kind="file", hash=content_hash(file)), file)
        work = Document(pair=Pair(x=table.x, y=table.y))
    if launch.names:
        with_names(work, table, launch.names)
    return tables


def _next_free(host: str, taken: int) -> socket.socket:
    if listener := first_free(host, range(taken + 1, min(taken + PORTS_TO_TRY, LAST_PORT + 1))):
        return listener
    raise DataError(f"No port near {taken} is free. Choose one with --port.")


def _moved(here: str, wanted: int, port: int, holder: str, is_running: bool) -> list[str]:
    holder = "another Regression Explorer" if is_running else holder
    earlier = url(here, wanted) + ("" if is_running else " (start the app there once that port is free)")
    # The ports between were taken too, perhaps by earlier launches that moved in the same way.
    between = f", or at {url(here, port - 1)}" if port - 1 > wanted else ""
    return [
        f"Port {wanted} is taken by {holder}, so this one uses {port}.",
        f"A browser keeps work by address. Earlier work is at {earlier}{between}",
    ]


def _for_class(launch: Launch, host: str, port: int, names: Sequence[str]) -> list[str]:
    hosts = [*names, *(network_addresses(ipv6=host == "::") if host in _EVERYWHERE else [host])]
    addresses = " or ".join(url(one, port) for one in hosts)
    lines = [f"Students open {addresses}" if hosts else "This computer is not on a network yet."]
    if launch.files:
        files = launch.files[0].name if len(launch.files) == 1 else f"the folder's {len(launch.files)} files"
        lines.append(f"Anyone who can reach this computer can see and download {files}.")
    return lines
