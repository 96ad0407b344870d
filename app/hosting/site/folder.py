"""Puts a site in its folder, touching only what an earlier build put there."""

import json
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from regression_explorer.datasets.table import DataError
from regression_explorer.hosting.file_sets import Files, write_files

RECORD = "regression-explorer-site.json"
"""Lists the files that a build made. Others in the folder, such as CNAME or .git, are the user's."""


def made_in(out: Path) -> set[str]:
    """Raises DataError unless the folder is new, empty or an earlier build's."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return set()
    with suppress(OSError, ValueError, TypeError, KeyError):
        names = set(json.loads((out / RECORD).read_bytes())["files"])
        if all(out.resolve() in (out / name).resolve().parents for name in names):
            return names
    raise DataError(f"{out} exists, and is not a site that this command made. Name a new or empty folder.")


def _record(names: set[str]) -> bytes:
    return json.dumps({"files": sorted(names)}, indent=0).encode()


def publish(out: Path, site: Files) -> None:
    """Each file takes its place by a rename, in the order given, once all are written.

    All but the pages have their contents' hash in their paths, and the pages come after them. So whenever
    this stops, each page has its whole version.
    """
    old, is_new = made_in(out), not out.exists()
    for name in site.keys() - old:
        if (out / name).exists():
            raise DataError(f"{out / name} is in the way, and this command did not make it. Move it.")
    out.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(dir=out, prefix=".building-") as temporary:
            staged = Path(temporary)
            write_files(staged, site | {"during": _record(old | site.keys()), "after": _record(set(site))})
            (staged / "during").replace(out / RECORD)
            for name in site:
                (out / name).parent.mkdir(parents=True, exist_ok=True)
                (staged / name).replace(out / name)
            _remove(out, old - site.keys())
            (staged / "after").replace(out / RECORD)
    finally:
        if is_new and not any(out.iterdir()):
            out.rmdir()


def _remove(out: Path, names: set[str]) -> None:
    for name in names:
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):  # It ends at the first folder that holds anything else.
            for parent in Path(name).parents[:-1]:
                (out / parent).rmdir()
