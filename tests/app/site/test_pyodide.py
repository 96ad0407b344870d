"""The engine under Pyodide, where numpy is 32-bit and there is no scipy or pandas, against itself here."""

import itertools
import json
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from regression_explorer.components.plots.thinning import DRAW_ALL
from regression_explorer.engine import Refusal, answer
from regression_explorer.engine.cache import Tables
from regression_explorer.engine.registry import ANSWERS
from regression_explorer.hosting.site.fetching import PINS, fetch
from regression_explorer.hosting.site.licences import LICENCE, licences
from regression_explorer.hosting.site.runtime import in_pyodide
from regression_explorer.stats import distributions

pytestmark = pytest.mark.site

ROOT = Path(__file__).parents[3]
ASKING = [
    "pages",
    "lessons",
    "saving",
    "exports/test_captions.py",
    "exports/test_hand_in.py",
    "exports/test_report.py",
    "exports/test_rows.py",
    "exports/test_thumbnails.py",
]
NUMBER = re.compile(r"(\d+\.\d{9,}(?:e[-+]?\d+)?)")
"""In text, only a number that is written in full may differ, in its last digits."""


DEGENERATE = "test_no_model_of_any_table_makes_a_frame_fail"
"""Its fits are all but perfect, so much of what they show is rounding. They need only be answered."""


def under_pyodide(script, given):
    """The script turns `given` into `result`."""
    fetch(list(PINS.values()), print)
    start = "import pickle, pathlib\ngiven = pickle.loads(pathlib.Path('/work/given').read_bytes())"
    end = "pathlib.Path('/work/result').write_bytes(pickle.dumps(result))"
    with in_pyodide("\n".join([start, script, end]), {"given": pickle.dumps(given)}) as folder:
        return pickle.loads((folder / "result").read_bytes())


def test_the_licences_are_text_and_cover_every_pin():
    fetch(list(PINS.values()), print)
    titles = re.findall(r"={79}\n(.+)\n={79}\n", licences().decode())
    assert {title.split()[0].lower() for title in titles} >= {*PINS, "regression-explorer", "dash", "inter"}


def test_no_module_passes_for_a_licence():
    assert not any(map(LICENCE.search, ["site/licences.py", "site/__pycache__/licences.cpython-311.pyc"]))


def test_the_distributions_are_scipys():
    dfs, ends = [0, 1, 2, 3, 7, 30, 171, 1_000, 99_998, 999_998], [np.nan, np.inf]
    sizes = [0, 1e-300, 1e-9, 0.01, 0.5, 1, 1.99, 2.01, 5, 12, 35, 1e3, 1e15, 1e100, *ends]
    shares = np.array([0, 1e-300, 1e-7, 0.025, 0.5, 0.8, 1 - 1e-7, 1, np.nan])
    calls = [
        *(("two_sided_p", one) for one in itertools.product(dfs, sizes)),
        *(("f_above", one) for one in itertools.product([0, 1, 2, 5, 60], dfs, sizes)),
        *(("t_critical", one) for one in itertools.product(dfs, [0.01, 0.5, 0.8, 0.9, 0.95, 0.99, 0.9999])),
        ("normal_below", (np.array([-np.inf, -1e3, *np.linspace(-20, 20, 81), 1e3, *ends]),)),
        ("normal_quantile", (shares,)),
        ("normal_quantile", (np.array(0.975),)),
        ("normal_quantile", (np.empty(0),)),
    ]
    script = """
from regression_explorer.stats import distributions
def tried(name, values):
    try:
        return getattr(distributions, name)(*values)
    except Exception as error:
        return str(error)
result = [tried(*call) for call in given]
"""
    wrong = [
        (name, values, found, expected)
        for (name, values), found in zip(calls, under_pyodide(script, calls), strict=True)
        if found != pytest.approx(expected := getattr(distributions, name)(*values), 1e-8, 1e-290, True)
    ]
    assert not wrong, "\n".join(map(str, wrong))


def differences(here, there, path=""):
    if isinstance(here, dict) and isinstance(there, dict) and here.keys() == there.keys():
        for key in here:
            yield from differences(here[key], there[key], f"{path}.{key}")
    elif isinstance(here, list) and isinstance(there, list) and len(here) == len(there):
        for one, other in zip(here, there, strict=True):
            yield from differences(one, other, f"{path}[]")
    elif here == there:
        return
    elif isinstance(here, str) and isinstance(there, str) and NUMBER.search(here):
        parts = [[float(p) if i % 2 else p for i, p in enumerate(NUMBER.split(one))] for one in (here, there)]
        yield from differences(*parts, path)
    elif not (isinstance(here, float) and there == pytest.approx(here, rel=1e-8, abs=1e-9)):
        yield f"{path}: {here!r:.200} here, {there!r:.200} there"


def without_ties(frame):
    """Among many rows, residuals that tie take their places in Explore's QQ plot in any order."""
    is_explore = isinstance(frame, dict) and "stats" in frame and "qq" in frame["plots"]
    if is_explore and (frame["stats"].get("n", [0])[0] or 0) > DRAW_ALL:
        del frame["plots"]["qq"]["data"]
    return frame


def large_table():
    """Its sums and products of counts pass 2 ** 31."""
    rng = np.random.default_rng(0)
    x, noise, group = rng.normal(size=70_000), rng.normal(size=70_000), rng.choice(list("abc"), 70_000)
    rows = (f"{a:.4f},{a + e:.4f},{g}\n" for a, e, g in zip(x, noise, group, strict=True))
    opening = b'{"args": {"source": {"kind": "file"}}}\nx,y,g\n' + "".join(rows).encode()
    yield "command/open", opening
    document = json.loads(answer("command/open", opening))
    for model in ({}, {"by": "g", "se": "hc3"}):
        question = json.dumps({"document": document | {"model": document["model"] | model}}).encode()
        yield from ((name, question) for name in ("frame/explore", "frame/matrix", "command/flagged"))


def every_name():
    opening = b'{"args": {"source": {"kind": "gallery", "name": "penguins"}}}'
    document = json.loads(answer("command/open", opening))
    document["set_aside"] = [document["pair"] | {"left_out": [2]}]
    asked = [
        *((name, {}) for name in ANSWERS),
        *(("command/export-code", {"language": language}) for language in ("r", "python", "stata")),
        ("command/place-of", {"row": 1}),
        ("command/use-set-aside", {"index": 0}),
    ]
    return [(name, json.dumps({"document": document, "args": args}).encode()) for name, args in asked]


def test_every_frame_and_command_gives_the_same_answer(tmp_path):
    """To each question that the tests of the pages, lessons, saving and exports ask, and a few more."""
    command = [sys.executable, "-m", "pytest", "-q", "-n0", "-p", "tests.app.site.recording"]
    environment = os.environ | {"QUESTIONS": str(tmp_path / "questions")}
    subprocess.run([*command, *(f"tests/app/{one}" for one in ASKING)], cwd=ROOT, env=environment, check=True)
    askers = pickle.loads((tmp_path / "questions").read_bytes())
    questions = [*askers, *large_table(), *every_name()]
    script = """
from regression_explorer.hosting.site.inside import start
respond = start([], {})
result = [respond(*question) for question in given]
"""
    tables, wrong, answered = Tables(), {}, set()
    for (name, body), (status, there) in zip(questions, under_pyodide(script, questions), strict=True):
        try:
            here = json.loads(answer(name, body, tables=tables))
            answered.add(name)
        except Refusal as refusal:
            here = str(refusal)
        there = json.loads(there) if status == 200 else there.decode()
        if DEGENERATE in askers.get((name, body), ""):
            here, there = type(here), type(there)
        if str(there).startswith("A browser cannot read"):
            continue
        for difference in differences(*map(without_ties, (here, there)), name):
            wrong.setdefault(difference.partition(":")[0], difference)
    assert not wrong, "\n".join(wrong.values())
    assert answered == set(ANSWERS)
