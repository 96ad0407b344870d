"""The app on a port that it keeps, so that a test can stop it and start it afresh."""

import io
import threading
from contextlib import contextmanager

from flask import request
from werkzeug.serving import make_server

from regression_explorer.hosting.dash_app import create_app

_spare_ports = []
"""Of servers that tests have finished with. The browser compiles every script anew for a new address."""


class Server:
    port = 0
    _held = "/api/"

    def start(self):
        app = create_app().server
        self.bodies = []
        """Of every question since the start."""
        self.refusing = False
        self.withheld = None
        """A path that is not served."""
        self.answering = threading.Event()
        """While it is clear, the server hangs."""
        self.answering.set()

        @app.before_request
        def watch():
            if request.path.startswith("/api/"):
                if request.path.startswith(self._held):
                    self.answering.wait()
                self.bodies.append(request.get_data())
                request.stream = io.BytesIO(self.bodies[-1])
                return ("", 503) if self.refusing else None
            return ("", 503) if self.withheld and request.path.endswith(self.withheld) else None

        self._server = make_server("127.0.0.1", self.port, app, threaded=True)
        self.port = self._server.port
        self.url = f"http://127.0.0.1:{self.port}"
        self._thread = threading.Thread(target=self._server.serve_forever, args=[0.02])
        self._thread.start()
        return self

    @contextmanager
    def holding(self, prefix):
        """Keep some answers back. The rest come, so the page finds the server slow but never down."""
        self._held = prefix
        self.answering.clear()
        yield
        self.answering.set()
        del self._held

    def stop(self):
        self.answering.set()
        self._server.shutdown()
        self._thread.join()

    def __enter__(self):
        self.port = _spare_ports.pop() if _spare_ports else 0
        return self.start()

    def __exit__(self, *_):
        self.stop()
        _spare_ports.append(self.port)
