"""Imports go one way: datasets < stats < components < app."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = "regression_explorer"
LAYERS = ["assets", "datasets", "stats", "components", "app"]
STATS_MAY_IMPORT = ("numpy.", "scipy.special.", f"{PACKAGE}.stats.")


def imported_names(source):
    """Every dotted name imported anywhere in the source, inside functions too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield from (f"{module}.{alias.name}" for alias in node.names)


def is_allowed(layer, name):
    top, second, *_ = [*name.split("."), ""]
    if not top or top in [*LAYERS, "tests"]:
        return False  # A relative import, or a folder's name, which exists only in a checkout.
    if f"{name}.".startswith("scipy.stats."):
        return False  # It takes most of a second to load.
    if layer == "stats":
        return top in sys.stdlib_module_names or f"{name}.".startswith(STATS_MAY_IMPORT)
    if top == PACKAGE:
        return LAYERS.index(second if second in LAYERS else "app") <= LAYERS.index(layer)
    return True


def forbidden_imports(layer, source):
    return [name for name in imported_names(source) if not is_allowed(layer, name)]


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_what_it_may(layer):
    files = sorted((ROOT / layer).rglob("*.py"))
    assert files
    faults = [
        f"{file.relative_to(ROOT)} imports {name}"
        for file in files
        for name in forbidden_imports(layer, file.read_bytes())
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("layer", "source"),
    [
        ("datasets", "from regression_explorer.stats.fit import fit_line"),
        ("datasets", "from regression_explorer import stats"),
        ("components", "import regression_explorer"),
        ("components", "def late():\n    from regression_explorer.cli import main"),
        ("stats", "import pandas"),
        ("stats", "from scipy import stats"),
        ("app", "import scipy.stats"),
        ("app", "from . import cli"),
        ("app", "from datasets.table import Table"),
    ],
)
def test_an_import_against_the_rules_is_caught(layer, source):
    assert len(forbidden_imports(layer, source)) == 1
