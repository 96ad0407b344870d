"""The static site: its size, its start beside stock Pyodide, and a drag beside the served app."""

import gzip
import tempfile
import time
from collections import ChainMap
from pathlib import Path
from statistics import median

from regression_explorer.hosting.file_sets import files_in, write_files
from regression_explorer.hosting.launch import launch_on
from regression_explorer.hosting.site.archives import files_of
from regression_explorer.hosting.site.fetching import PINS
from tests.benchmarks.drag import describe, drag_first_row
from tests.benchmarks.endurance import tab_memory
from tests.benchmarks.figures import verdict
from tests.benchmarks.harness import open_page
from tests.benchmarks.samples import make_sample, saved
from tests.benchmarks.servers import serve_explorer
from tests.browser.site.host import Host

STOCK = "stock Pyodide to import numpy"
SETTLING_SECONDS = 1
"""A new browser is busy for a moment, and a student's is already open."""
STOCK_PAGE = b"""<!DOCTYPE html><output></output><script>
const worker = new Worker("worker.js", {type: "module"});
worker.onmessage = ({data}) => document.querySelector("output").append(data);
</script>"""
STOCK_WORKER = """import {loadPyodide} from "./pyodide.mjs";
const pyodide = await loadPyodide({packages: [new URL("WHEEL", location).href]});
postMessage(pyodide.runPython("import numpy; numpy.__version__"));"""


def sizes(host):
    """Every script counts, whether or not the first page uses it."""
    files = files_in(host.folder)
    front = {"index.html", *(name for name in files if name.startswith(("assets-", "course/")))}
    python = {name for name in files if name.startswith("python-") and not name.endswith("later.zip")}
    picture, drag, whole = (
        sum(len(gzip.compress(files[name], 6)) for name in names) / 1e6
        for names in (front, front | python, files)
    )
    return [
        ("gzipped, to the opening picture", f"{picture:.2f} MB; {verdict('at most 1.5', picture <= 1.5)}"),
        ("gzipped, to a working drag", f"{drag:.1f} MB; {verdict('at most 14', drag <= 14)}"),
        ("gzipped, the whole site", f"{whole:.1f} MB"),
    ]


def opening_page(page, url):
    """Its picture is made ahead, so the first live fit is that of a click made as soon as it shows."""
    page.visit(f"{url}/")
    yield "to the opening picture"
    page.driver.execute_script("document.querySelector('#outlier-toggle').click()")
    page.watch("[data-stat=n][data-value^='51']")
    yield "to a live fit after a click"


def course_link(page, url):
    page.visit(f"{url}/?data=sample&x=x&y=y")
    yield "to a live fit of a course's link"


def stock_pyodide(page, url):
    page.visit(f"{url}/stock/", "output")
    yield STOCK


def cold_seconds(visit, url):
    """To each stage that the visit yields."""
    with open_page() as page:
        time.sleep(SETTLING_SECONDS)
        began = time.perf_counter()
        return {stage: time.perf_counter() - began for stage in visit(page, url)}


def start(host, rounds):
    numpy = PINS["numpy"]
    wheel = f"numpy-{numpy.version}-cp314-cp314-{numpy.platform}.whl"
    own = {"index.html": STOCK_PAGE, "worker.js": STOCK_WORKER.replace("WHEEL", wheel).encode()}
    write_files(host.folder / "stock", files_of(PINS["pyodide"]) | own | {wheel: numpy.path.read_bytes()})
    visits = (opening_page, stock_pyodide, course_link)
    times = [ChainMap(*(cold_seconds(visit, host.url) for visit in visits)) for _ in range(rounds)]
    rows = []
    for stage in sorted(times[0]):
        # Each round's own ratio, since a machine's speed drifts.
        shares = [one[stage] / one[STOCK] for one in times]
        figure = f"{median(one[stage] for one in times):.2f} s"
        if stage != STOCK:
            figure += f", {median(shares):.2f}x stock Pyodide ({min(shares):.2f} to {max(shares):.2f})"
        if "live fit" in stage:
            figure += f"; {verdict('at most 1x', median(shares) <= 1)}"
        rows.append((f"cold start, {stage}", figure))
    return rows


def drag_at(url, sample):
    """The drag, and the megabytes in the browser's largest process after it."""
    with open_page() as page:
        page.visit(url)
        page.rest(quiet=2000)  # The site is caching itself.
        drag = drag_first_row(page, sample, moves=30, seconds=3)
        return drag, tab_memory(page.driver) / 2**20


def drags(host, n):
    sample = make_sample(n)
    with saved(sample) as file:
        host.publish(launch_on(Path(file), {"x": "x", "y": "y"}))
        ours, memory = drag_at(f"{host.url}/", sample)
        with serve_explorer(file) as url:
            served, served_memory = drag_at(url, sample)
    share = ours.rate / served.rate
    target = f"; {verdict('at least 0.9x', share >= 0.9)}" if n <= 1_000 else ""
    return [
        (f"n = {n:,}, drag", f"{describe(ours)}, {share:.2f}x the served app's {served.rate:.1f}{target}"),
        (
            f"n = {n:,}, the tab's memory",
            f"{memory:.0f} MB, {memory / served_memory:.2f}x the served app's",
        ),
    ]


def run(rounds=5):
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder)) as host:
        host.publish()
        rows = sizes(host)
        with saved(make_sample(50)) as file:
            began = time.perf_counter()
            host.publish(launch_on(file.parent))
            rows.append(("a rebuild, with the runtime cached", f"{time.perf_counter() - began:.1f} s"))
        rows += start(host, rounds)
        return rows + [row for n in (50, 1_000, 100_000) for row in drags(host, n)]
