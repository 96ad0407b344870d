"""Python for the browser: Pyodide, the libraries and this package, cut to what a first fit needs.

The engine is run once under Node.js. The modules that it imported come first, as bytecode, and the others
wait as source in later.zip, for later.py.
"""

import json
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from regression_explorer.hosting.file_sets import (
    Files,
    files_in,
    fingerprint,
    package_files,
    under,
    write_files,
)
from regression_explorer.hosting.site import archives
from regression_explorer.hosting.site.archives import files_of
from regression_explorer.hosting.site.fetching import PINS, Say, cache_folder
from regression_explorer.hosting.site.later import INDEX
from regression_explorer.hosting.site.tools import node_tool, run

PACKAGE = "regression_explorer"
DOWNLOADS = ("runtime.bin", "stdlib.bin", "packages.bin")
"""Gzipped here, since many hosts would not. Under a name that ends .gz, some would unpack them."""
_ELSEWHERE = re.compile(r"(^|/)(tests|testing|f2py|distutils|_pyinstaller|v1)/|-linux-gnu\.so$")


def _is_code(name: str) -> bool:
    return name.endswith((".py", ".so")) and not _ELSEWHERE.search(name)


def _own_files() -> Files:
    """In a checkout, these parts lie beside the package and not in it."""
    own = package_files(PACKAGE)
    for part in ("assets", "components", "datasets", "model", "stats"):
        own |= under(part, package_files(f"{PACKAGE}.{part}"))
    # The report takes its styles and font from assets/.
    return under(PACKAGE, {name: file for name, file in own.items() if not name.startswith("assets/js/")})


def _packages() -> Files:
    wheels = [files_of(pin, _is_code) for pin in PINS.values() if pin.registry == "pip"]
    return {name: content for wheel in wheels for name, content in wheel.items()} | _own_files()


@contextmanager
def in_pyodide(script: str, given: Files | None = None) -> Iterator[Path]:
    """Run Python under Node.js, with the engine at hand. Yields the folder that it knows as /work."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        contents = under("pyodide", files_of(PINS["pyodide"])) | under("packages", _packages())
        contents["cephes.mjs"] = files_of(PINS["cephes"])["index.mjs"]
        contents["run.mjs"] = package_files(__package__)["scripts/run.mjs"]
        write_files(folder, contents | (given or {}) | {"script.py": script.encode()})
        run([*node_tool("node"), folder / "run.mjs"], "Python did not run under Node.js, which must be 20+.")
        yield folder


def _module_name(path: str) -> str:
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _make() -> Files:
    pyodide, packages = files_of(PINS["pyodide"]), _packages()
    stdlib = archives.unzipped(pyodide["python_stdlib.zip"], _is_code)
    with in_pyodide(f"from {__package__}.tracing import trace; trace()") as folder:
        first_stdlib, first = (files_in(folder / "first" / part) for part in ("stdlib", "packages"))
    present = set(map(_module_name, first_stdlib | first))
    code = {name: content for name, content in (stdlib | packages).items() if _is_code(name)}
    later = {name: content for name, content in code.items() if _module_name(name) not in present}
    first |= {name: content for name, content in packages.items() if name not in code}
    first[INDEX] = json.dumps({_module_name(name): name for name in sorted(later)}).encode()
    downloads = (
        pyodide["pyodide.asm.wasm"],
        archives.zipped(first_stdlib, zipfile.ZIP_STORED),
        archives.bundled(first),
    )
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    return {
        **{name: archives.gzipped(content) for name, content in zip(DOWNLOADS, downloads, strict=True)},
        "later.zip": archives.zipped(later),
        "pyodide-lock.json": json.dumps(lock).encode(),
        # Not every host knows that .mjs is JavaScript.
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "cephes.js": files_of(PINS["cephes"])["index.mjs"],
    }


def runtime_files(say: Say) -> Files:
    """The last that was made is cached, by this package's files, which include the pins."""
    cached = cache_folder() / f"python-{fingerprint(_own_files())}.zip"
    try:
        return archives.unzipped(cached)
    except (FileNotFoundError, zipfile.BadZipFile):
        say("Compiling Python for the browser")
    made = _make()
    for earlier in cache_folder().glob("python-*.zip"):
        earlier.unlink(missing_ok=True)
    cached.write_bytes(archives.zipped(made, zipfile.ZIP_STORED))
    return made
