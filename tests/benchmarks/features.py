"""Python's share of each feature, through the engine: here, and under Pyodide as on the static site."""

import json
import pickle
import time

from regression_explorer.engine import answer
from regression_explorer.engine.allocator import reuse_freed_memory
from regression_explorer.engine.cache import Tables
from regression_explorer.hosting.site.fetching import PINS, fetch
from regression_explorer.hosting.site.runtime import in_pyodide
from tests.benchmarks.figures import verdict
from tests.benchmarks.samples import held_columns, make_sample

SIZES = (1_000, 100_000, 1_000_000)
MODELS = {
    "a simple fit": {},
    "scales": {"x-scale": "sqrt", "y-scale": "z"},
    "a cubic": {"degree": "3"},
    "groups": {"by": "group"},
    "a category as x": {"x": "group"},
    "two held columns": {"hold": ["h1", "h2"]},
    "a held category": {"hold": "group"},
    "HC3 errors": {"se": "hc3"},
    "a filter": {"where": "x > 20 and group != 'west'"},
    "a new column": {"new": "ratio = log(x + 1) / (abs(h1) + 1)", "x": "ratio"},
}
MOVES = 5
IN_PARTS = "the rows, exported"
REPLAY = """
import pickle, pathlib, time
from regression_explorer.engine import answer
times = []
for name, body in pickle.loads(pathlib.Path("/work/asked").read_bytes()):
    began = time.perf_counter()
    answer(name, body)
    times.append(1000 * (time.perf_counter() - began))
pathlib.Path("/work/times").write_bytes(pickle.dumps(times))
"""


class Sitting:
    """Asks questions in turn, and keeps each with its label and milliseconds of processor time."""

    def __init__(self):
        self.tables, self.asked, self.labels, self.times = Tables(), [], [], []

    def ask(self, label, name, file=b"", **question):
        body = json.dumps(question).encode() + (file and b"\n" + file)
        began = time.process_time()
        answered = answer(name, body, tables=self.tables)
        self.times.append(1000 * (time.process_time() - began))
        self.asked.append((name, body))
        self.labels.append(label)
        return json.loads(answered)

    def by_label(self, times):
        return {
            one: (sum if one == IN_PARTS else min)(
                t for t, label in zip(times, self.labels, strict=True) if label == one
            )
            for one in self.labels
        }

    def under_pyodide(self):
        with in_pyodide(REPLAY, {"asked": pickle.dumps(self.asked)}) as folder:
            return self.by_label(pickle.loads((folder / "times").read_bytes()))


def sit(n):
    sample, sitting = make_sample(n), Sitting()
    file = sample.assign(**held_columns(sample["x"].to_numpy(), 2)).to_csv(index=False).encode()
    opened = sitting.ask(
        "open the file", "command/open", file, args={"source": {"kind": "file", "name": "a.csv"}}
    )
    for words, names in MODELS.items():
        naming = {"names": {"x": "x", "y": "y"} | names}
        document = opened | sitting.ask(f"{words}, chosen", "command/use-names", document=opened, args=naming)
        for move in range(MOVES):
            document["pair"]["placed"] = [{"row": 1, "x": 1, "y": 50 + move}]
            sitting.ask(f"{words}, a drag's frame", "frame/explore", document=document, screen={"hover": 1})
    for tab in ("output", "predict", "working", "rows"):
        document = opened | {"explore": opened["explore"] | {"tab": tab}}
        for _ in range(2):
            sitting.ask(f"the {tab} tab", "frame/explore", document=document)
    sitting.ask("the raw grid, opened", "frame/grid", file, document=opened)
    for words, name in {
        "the raw grid, again": "frame/grid",
        "the Data page": "frame/data",
        "the matrix": "frame/matrix",
        "the report's text": "command/export-report",
    }.items():
        sitting.ask(words, name, document=opened)
    part = {"end": 0, "total": 1}
    while part["end"] < part["total"]:
        part = sitting.ask(IN_PARTS, "command/export-rows", document=opened, args={"start": part["end"]})
    return sitting


def run():
    fetch(list(PINS.values()), print)
    reuse_freed_memory()  # As the server does.
    sit(50)  # Whatever is imported on demand is not to be timed.
    here, there = {}, {}
    for n in SIZES:
        sitting = sit(n)
        here[n] = sitting.by_label(sitting.times)
        if n < SIZES[-1]:
            there[n] = sitting.under_pyodide()
    rows = [("ms at n =", f"{' / '.join(f'{n:,}' for n in SIZES)}; under Pyodide, the first two")]
    for label in here[SIZES[0]]:
        growth = here[SIZES[-1]][label] / here[SIZES[-2]][label]
        served, site = (" / ".join(f"{each[label]:,.1f}" for each in one.values()) for one in (here, there))
        rows.append((label, f"{served}; {site}; grows {growth:.1f}x, {verdict('at most 12x', growth <= 12)}"))
    return rows
