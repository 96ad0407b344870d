"""The page's own scripts and styles, in the order and the number of requests that start it soonest."""

import os
import re
from pathlib import Path

STYLES = "css/all.css"
"""Served among the assets, so that the sheets' own relative addresses hold."""
_IMPORT = re.compile(r'^(?:import|export) [^;]*?"(\.[^"]+\.js)";', re.MULTILINE)


def styles(assets: Path) -> bytes:
    """Every style sheet as one. They cascade in the order of their names."""
    return b"\n".join(sheet.read_bytes() for sheet in sorted(assets.glob("css/*.css"), key=str))


def scripts(assets: Path) -> tuple[list[str], list[str]]:
    """Those of the first screen, and those that shell/later.js fetches after it, by their paths in js/."""
    folder = (assets / "js").resolve()
    first = _imported(folder / "main.js", set())
    later = {script for script in folder.rglob("*.js") if script.parent.name != "site"} - first

    def paths(found: set[Path]) -> list[str]:
        return sorted(script.relative_to(folder).as_posix() for script in found)

    return paths(first), paths(later)


def _imported(script: Path, found: set[Path]) -> set[Path]:
    if script not in found:
        found.add(script)
        for path in _IMPORT.findall(script.read_text(encoding="utf-8")):
            _imported(Path(os.path.normpath(script.parent / path)), found)
    return found
