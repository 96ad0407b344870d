"""The server of the command and the notebook.

Uvicorn keeps every connection in one event loop, so an idle or slow one holds no thread, and it reads a
request's body only as fast as gateway.py asks for it.
"""

import gc
import socket
import sys
import threading
from contextlib import suppress
from wsgiref.types import WSGIApplication

import uvicorn

from regression_explorer.engine.allocator import reuse_freed_memory
from regression_explorer.hosting.gateway import IDLE_SECONDS, Gateway

MOST_CONNECTIONS = 2_000


def favour_edits() -> None:
    """For a process that does nothing but serve."""
    # An edit lets go of the interpreter many times, and by default waits 5 ms each time behind a parse.
    sys.setswitchinterval(0.001)
    # A collection holds up every edit, and need not look through the libraries loaded so far.
    gc.freeze()
    # The command puts off collecting while it starts, but Werkzeug leaves a small cycle after each request.
    gc.set_threshold(5_000)
    reuse_freed_memory()


def _connection_limit() -> int:
    """A browser holds up to six connections, and a Mac allows a process 256 files unless it asks for more."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    # Each connection may also have a file open.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MOST_CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * MOST_CONNECTIONS, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted // 2


class HttpServer:
    def __init__(self, application: WSGIApplication, listener: socket.socket) -> None:
        self._listener = listener
        self._gateway = Gateway(application)
        self._stopped = threading.Event()
        config = uvicorn.Config(
            self._gateway,
            # Named, so that nothing depends on what else is installed or on the environment.
            loop="asyncio",
            http="h11",  # httptools is a little quicker, but would take headers of any size.
            ws="none",
            lifespan="off",
            workers=1,
            proxy_headers=False,
            server_header=False,
            # The connection that asks is counted too.
            limit_concurrency=_connection_limit() + 1,
            timeout_keep_alive=IDLE_SECONDS,
            # No work is on the server, so there is nothing to wait for.
            timeout_graceful_shutdown=0,
            # The app logs its own faults. A client's are nothing for the lecturer to read.
            log_config=None,
            log_level="critical",
            access_log=False,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        """Serve until Ctrl+C or `stop`."""
        try:
            with suppress(KeyboardInterrupt):
                self._server.run([self._listener])
        finally:
            self._gateway.close()
            self._stopped.set()

    def stop(self) -> None:
        """For another thread to call. The port is free when it returns."""
        self._server.should_exit = True
        self._stopped.wait()
