"""The page's own scripts and styles, in the order and the number of requests that start it soonest."""

import posixpath
import re

from regression_explorer.hosting.file_sets import Files, package_files

STYLES = "css/all.css"
"""Served among the assets, so that the sheets' own relative addresses hold."""
_IMPORT = re.compile(r'^(?:import|export) [^;]*?"(\.[^"]+\.js)";', re.MULTILINE)


def page_files() -> Files:
    """What a browser may load. The style sheets are one, and cascade in the order of their names."""
    own = package_files("regression_explorer.assets")
    sheet = b"\n".join(own[name] for name in sorted(own) if name.endswith(".css"))
    return {name: own[name] for name in own if not name.endswith((".py", ".ts", ".css"))} | {STYLES: sheet}


def scripts(assets: Files) -> tuple[list[str], list[str]]:
    """Those of the first screen, and those that shell/later.js fetches after it, by their paths in js/."""
    texts = {name.removeprefix("js/"): assets[name].decode() for name in assets if name.endswith(".js")}
    first = _imported("main.js", texts, set())
    later = {script for script in texts if not script.startswith("site/")} - first
    return sorted(first), sorted(later)


def _imported(script: str, texts: dict[str, str], found: set[str]) -> set[str]:
    if script not in found:
        found.add(script)
        for path in _IMPORT.findall(texts[script]):
            _imported(posixpath.normpath(posixpath.join(posixpath.dirname(script), path)), texts, found)
    return found
