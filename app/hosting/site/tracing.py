"""Runs under Pyodide during a build: finds the modules that a first fit imports, and compiles them."""

import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

from regression_explorer.hosting.site.inside import start

WORK = Path("/work")
FILE = b"name,x,y\na,1,2.5\nb,2,3.5\nc,3,6\nd,4,7\ne,5,7.5\n"
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def _rehearse() -> None:
    respond = start([], {})

    def ask(name: str, file: bytes = b"", **question: object) -> object:
        status, body = respond(name, json.dumps(question).encode() + (file and b"\n" + file))
        if status != 200:
            raise RuntimeError(f"{name}: {body.decode()}")
        return json.loads(body)

    for source, file in [({"kind": "gallery", "name": "penguins"}, b""), ({"kind": "file"}, FILE)]:
        document = ask("command/open", file, args={"source": source})
        for view in ("explore", "explore-pickers"):
            ask(f"frame/{view}", document=document, screen={"hover": 1})
    # Its package must lie beside the files that it reads.
    ask("command/export-report", document=document)


def _bytecode(source: bytes, name: str, keeps_docstrings: bool) -> bytes:
    """A .pyc file, as PEP 552 lays it out."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def trace() -> None:
    _rehearse()
    homes = {
        "stdlib": next(path for path in sys.path if path.endswith(".zip")),
        "packages": WORK / "packages",
    }
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        for part, home in homes.items():
            if spec and spec.origin and spec.origin.startswith(f"{home}/"):
                name, content = spec.origin.removeprefix(f"{home}/"), spec.loader.get_data(spec.origin)
                if name.endswith(".py"):
                    # Their docstrings are half a megabyte to download, and both can run without.
                    is_stripped = part == "stdlib" or name.startswith("numpy/")
                    name, content = f"{name}c", _bytecode(content, name, not is_stripped)
                target = WORK / "first" / part / name
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content)
