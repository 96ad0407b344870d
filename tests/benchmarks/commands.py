"""`read`, `fit` and `explore()`, each as a whole process, beside a script of pandas and statsmodels.

Also `collect`, on a class's hand-ins beside one.
"""

import io
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np

from tests.app.asking import Asker
from tests.app.servers import OPEN, PROGRAM, ask, first_course_file, started
from tests.app.worksheets import packed_worksheet, pin
from tests.benchmarks.figures import verdict
from tests.benchmarks.samples import SIZES, complete_rows, make_sample, saved

LOAD = "import sys, pandas; frame = pandas.read_csv(sys.argv[1])\n"
PLAIN_READ = f"{LOAD}frame.to_csv(sys.stdout, index=False)"
PLAIN_FIT = f"{LOAD}import statsmodels.formula.api as sm; print(sm.ols('y ~ x', frame).fit().summary())"
EXPLORE = f"""{LOAD}
import webbrowser; webbrowser.open = lambda url: None
from regression_explorer import explore
explore(frame, x="x", y="y", port=0)
"""
# A child's peak starts from its parent's size, so each command is run from a small parent.
MEASURED = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
"""
CLASS = 200
KILOBYTES = 1 / 1024 if sys.platform == "darwin" else 1


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def command_cost(*command):
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        wrapped = [sys.executable, "-S", "-c", MEASURED, *command]
        done = subprocess.run(wrapped, stdout=output, stderr=subprocess.PIPE, check=True)
        return Cost(time.perf_counter() - began, int(done.stderr) * KILOBYTES / 1024)


def served_cost(slope, *command):
    """Until the first frame, asked for as the browser does. The peak memory is read from Linux's /proc."""
    began = time.perf_counter()
    with started(*command) as server:
        file = first_course_file(server.url)
        document = ask(server.url, "command/open", OPEN, file).json()
        frame = ask(server.url, "frame/explore", {"document": document}).json()
        seconds = time.perf_counter() - began
        np.testing.assert_allclose(frame["stats"]["slope"][0], slope, rtol=1e-9)
        if sys.platform != "linux":
            return Cost(seconds, np.nan)
        with open(f"/proc/{server.pid}/status") as status:
            return Cost(seconds, next(int(line.split()[1]) for line in status if "VmHWM" in line) / 1024)


def costs_at(n, rounds):
    sample = make_sample(n)
    slope = np.polyfit(*complete_rows(sample), 1)[0]
    with saved(sample) as file:
        fit = [PROGRAM, "fit", file, "--x", "x", "--y", "y"]
        printed = subprocess.run([*fit, "--json"], capture_output=True, check=True).stdout
        np.testing.assert_allclose(json.loads(printed)["slope"], slope, rtol=1e-9)
        # They take turns, so that all meet the same load.
        turns = [
            {
                "read": command_cost(PROGRAM, "read", file),
                "pandas": command_cost(sys.executable, "-c", PLAIN_READ, file),
                "fit": command_cost(*fit),
                "statsmodels": command_cost(sys.executable, "-c", PLAIN_FIT, file),
                "explore()": served_cost(slope, sys.executable, "-c", EXPLORE, file),
                "serve": served_cost(slope, PROGRAM, file, "--port", 0, "--no-browser"),
            }
            for _ in range(rounds)
        ]
    return {name: Cost(*map(median, zip(*(turn[name] for turn in turns), strict=True))) for name in turns[0]}


def hand_in(student, document, file):
    """Twelve answers, each with a view whose edits are the student's own, then a matrix and a lesson."""
    pins = []
    for number in range(12):
        left_out = [1 + (student + 7 * number) % document["source"]["rows"]]
        kept = document | {"pair": document["pair"] | {"left_out": left_out}}
        kept["model"] = document["model"] | {"degree": 1 + (number % 4 == 3)}
        words = {"question": "Why? " * 40, "answer": "Because. " * 40}
        pins.append(pin(number, document, kept={"document": kept}, **words))
    lessons = {"sampling": {"seed": student, "draws": 1000}}
    pins += [pin(12, document, "matrix"), pin(13, document | {"lessons": lessons}, "lessons/sampling")]
    return packed_worksheet(pins, [file] if file else [], student=f"Student {student}")


def collecting(rounds):
    asker, workbook = Asker(), io.BytesIO()
    make_sample(1_000).to_excel(workbook, index=False)
    files = {
        "gallery data": b"",
        "an Excel file of 1,000 rows": workbook.getvalue(),
        **{f"a CSV file of {n:,} rows": make_sample(n).to_csv(index=False).encode() for n in (1_000, 10_000)},
    }
    for words, file in files.items():
        source = {"kind": "file", "name": "class"} if file else {"kind": "gallery", "name": "used-cars"}
        document = asker.ask("command/open", args={"source": source}, file=file or None)
        with tempfile.TemporaryDirectory() as name:
            everyone = Path(name)
            for student in range(CLASS):
                (everyone / str(student)).mkdir()
                (everyone / str(student) / "work.regression").write_bytes(hand_in(student, document, file))
            printed = subprocess.run([PROGRAM, "collect", everyone], capture_output=True, check=True)
            assert (printed.stdout.count(b"\n"), printed.stderr) == (1 + 14 * CLASS, b"")
            turns = [
                [command_cost(PROGRAM, "collect", folder).seconds for folder in (everyone / "0", everyone)]
                for _ in range(rounds)
            ]
        one, many = np.median(turns, axis=0)
        figure = f"{many:.2f} s against {one:.2f} s for one: {many / one:.1f}x"
        yield f"collect, {CLASS} on {words}", f"{figure}; {verdict('at most 10x', many <= 10 * one)}"


def run(sizes=(*SIZES, 1_000_000), rounds=3):
    costs, rows = {n: costs_at(n, rounds) for n in sizes}, []
    peers = {"read": "pandas", "fit": "statsmodels", "explore()": "statsmodels", "serve": "statsmodels"}
    for name, peer in peers.items():
        for n in sizes:
            ours, theirs = costs[n][name], costs[n][peer]
            figure = (
                f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB against {peer} at {theirs.seconds:.2f} s, "
            )
            figure += f"{theirs.megabytes:.0f} MB: {ours.seconds / theirs.seconds:.2f}x the time"
            rows.append((f"{name}, n = {n:,}", figure))
        slower, larger = np.divide(costs[sizes[-1]][name], costs[sizes[-2]][name])
        figure = f"{slower:.1f}x the time, {larger:.1f}x the peak memory"
        met = verdict("at most 12x", max(slower, larger) <= 12)
        rows.append((f"{name}, {sizes[-2]:,} to {sizes[-1]:,}", f"{figure}; {met}"))
    return [*rows, *collecting(rounds)]
