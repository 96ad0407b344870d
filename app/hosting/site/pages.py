"""The served app's own page, with all that it loads, saved as files that work under any path."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Callable
from typing import Any

from regression_explorer.hosting.dash_app import create_app
from regression_explorer.hosting.file_sets import package_files
from regression_explorer.hosting.launch import Launch
from regression_explorer.hosting.page_files import page_files
from regression_explorer.hosting.site.archives import files_of
from regression_explorer.hosting.site.fetching import PINS

_ADDRESS = re.compile(r'(?<= )(src|href)="/([^"?]*)[^"]*"')
_BUNDLES = "_dash-component-suites/"
_EARLY_IMPORTS = ("site/python", "site/settings", "core/dom", "core/launch")
_NO_SCRIPT = "<noscript>Regression Explorer needs JavaScript. Turn it on, and reload this page.</noscript>"


def _kept_as(address: str) -> str:
    """Dash's names hold the time of installing. GitHub Pages may hide a name that starts with _."""
    if address.startswith(_BUNDLES):
        return f"dash/{re.split(r'[.@]', address.rpartition('/')[2])[0]}.js"
    return re.sub(r"^assets-\w+/", "", address)


def _changed(page: str, pattern: str, change: Callable[[str], str]) -> str:
    """With the pattern's one group rewritten."""
    (found,) = re.finditer(pattern, page)
    return page[: found.start(1)] + change(found[1]) + page[found.end(1) :]


def _policy(page: str) -> str:
    """As the server's, which access.py explains. A static host sends no such header."""
    inline = re.findall(r"<script(?![^>]*(?:src=|application/json))[^>]*>(.*?)</script>", page, re.DOTALL)
    hashes = [base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in inline]
    # Some browsers hold a worker to its page's policy.
    scripts = " ".join(["'self' 'wasm-unsafe-eval'", *(f"'sha256-{one}'" for one in hashes)])
    return (
        f"default-src 'self' blob: data:; script-src {scripts}; style-src 'self' 'unsafe-inline'; "
        "object-src 'none'; base-uri 'none'; form-action 'self'"
    )


class FrontEnd:
    def __init__(self, launch: Launch) -> None:
        client = create_app(launch).server.test_client()
        self._page = client.get("/").text
        self.files = page_files()
        for _, address in _ADDRESS.findall(self._page):
            if address.startswith(_BUNDLES):
                self.files[_kept_as(address)] = client.get(f"/{address}").data
        for name in ("layout", "dependencies"):
            self.files[f"dash/{name}.json"] = client.get(f"/_dash-{name}").data
        # The app has Plotly draw only axes and scatter traces, and this build is a quarter of the size.
        self.files["plotly.min.js"] = files_of(PINS["plotly.js-basic-dist-min"])["plotly-basic.min.js"]
        self._check = package_files(__package__)["scripts/check.js"].decode().replace("\r\n", "\n")

    def page(self, path: str, folder: str, for_browser: dict[str, Any]) -> bytes:
        """The page at `path`, given the folder that holds `files`, and additions to its launch."""
        assets = "../" * len([part for part in path.split("/") if part]) + folder

        def launch(text: str) -> str:
            return html.escape(json.dumps(json.loads(html.unescape(text)) | for_browser))

        def config(text: str) -> str:
            # These tell of the computer that built the site.
            private = dict.fromkeys(["python_version", "end_id"])
            return json.dumps(json.loads(text) | private).replace("<", "\\u003c")

        page = _ADDRESS.sub(lambda found: f'{found[1]}="{assets}/{_kept_as(found[2])}"', self._page)
        page = _changed(page, r'<meta name="launch" content="([^"]*)"', launch)
        page = _changed(page, r'<script id="_dash-config"[^>]*>(.*?)</script>', config)
        # Modules run in order, so the transport is in place before the app asks anything.
        entry = f'<script type="module" src="{assets}/js/site/main.js"></script>'
        page = _changed(page, r'()<script type="module"', lambda _: entry)
        page = _changed(page, r"<body>()", lambda _: _NO_SCRIPT)
        # Before the page's many other files, which would hold these up.
        early = "".join(f'<link rel="modulepreload" href="{assets}/js/{name}.js">' for name in _EARLY_IMPORTS)
        early += f'<script type="module" async src="{assets}/js/site/early.js"></script>'
        check = f'<script data-version="{for_browser["site"]["version"]}">{self._check}</script>'
        page = _changed(page, r"</title>()", lambda _: check + early)
        policy = f'<meta http-equiv="Content-Security-Policy" content="{_policy(page)}">'
        return _changed(
            page, r"()<title>", lambda _: f'{policy}<meta name="referrer" content="no-referrer">'
        ).encode()
