"""Who may reach the app, and what its pages may reach."""

import ipaddress
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from urllib.parse import urlsplit

from flask import Flask, Response, request

from regression_explorer.hosting.failures import refusal

LOOPBACK = frozenset({"127.0.0.1", "::1", "localhost"})


@dataclass(frozen=True)
class Access:
    """By default, only this computer's own names.

    A page elsewhere can point a name that it owns at this server, and would then be allowed to read its
    answers. Flask's TRUSTED_HOSTS stops that too, but cannot match an IPv6 address.
    """

    names: frozenset[str] = frozenset()
    any_number: bool = False
    """Numeric addresses, which nobody can repoint. A laptop's changes with the room."""
    path: str = "/"
    """Where a proxy shows the app, with a slash at each end."""

    def allows(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in LOOPBACK | self.names or (self.any_number and bool(ipaddress.ip_address(name)))
        except ValueError:
            return False


def _policy(script_hashes: Sequence[str]) -> str:
    return "; ".join(
        [
            # Exported images and reports are blob: and data: addresses, which never leave the browser.
            "default-src 'self' blob: data:",
            " ".join(["script-src 'self'", *script_hashes]),
            # Dash and Plotly write their styles into the page.
            "style-src 'self' 'unsafe-inline'",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
        ]
    )


def guard(server: Flask, access: Access, script_hashes: Callable[[], Sequence[str]]) -> None:
    # Not made until the first request, by when a program has added its own clientside callbacks.
    policy = cache(lambda: _policy(script_hashes()))

    @server.before_request
    def refuse_foreign_hosts() -> Response | None:
        if access.allows(request.host):
            return None
        return refusal("The app is not served under that name. Use the address that it was started with.")

    @server.after_request
    def add_headers(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = policy()
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        # Scripts and styles have versioned addresses and a lifetime, or are checked on each visit, so that
        # an upgrade never mixes old with new. The rest is data.
        if response.status_code != HTTPStatus.NOT_MODIFIED:
            response.headers.setdefault("Cache-Control", "no-store")
        return response
