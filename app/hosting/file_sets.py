"""Sets of files, held in memory."""

import hashlib
import json
from importlib.resources import files
from pathlib import Path

Files = dict[str, bytes]
"""By relative path, with forward slashes."""


def files_in(folder: Path) -> Files:
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    named = {path.relative_to(folder).as_posix(): path for path in found}
    return {name: path.read_bytes() for name, path in named.items() if "__pycache__" not in name}


def package_files(package: str) -> Files:
    return files_in(Path(str(files(package) / "__init__.py")).parent)


def write_files(folder: Path, contents: Files) -> None:
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def under(folder: str, contents: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in contents.items()}


def fingerprint(contents: Files) -> str:
    listing = [(name, hashlib.sha256(contents[name]).hexdigest()) for name in sorted(contents)]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:16]
