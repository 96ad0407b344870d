"""Each export, from the click to the finished file, with the rows beside pandas writing the same table."""

import io
import time
from statistics import median

import pandas as pd

from tests.benchmarks.harness import open_page
from tests.benchmarks.samples import SIZES, make_sample, saved
from tests.benchmarks.servers import serve_explorer

EXPORTS = {
    "PNG": "plot-scatter-png",
    "SVG": "plot-scatter-svg",
    "report": "report",
    "rows": "rows",
    "code": "python",
}
REPEATS = 3
# The file is caught as it is handed to the browser, so nothing is written to disk.
TIMED = """
const start = performance.now();
return new Promise((resolve) => {
  const done = (blob) => resolve([performance.now() - start, (window.exported = blob).size]);
  URL.createObjectURL = (blob) => (done(blob), "");
  HTMLAnchorElement.prototype.click = () => {};
  HTMLDialogElement.prototype.showModal = () => done(new Blob([document.querySelector("pre").textContent]));
  document.getElementById(`export-${arguments[0]}`).click();
});
"""


def pandas_ms(text):
    table = pd.read_csv(io.StringIO(text))
    start = time.perf_counter()
    table.to_csv(index=False)
    return 1000 * (time.perf_counter() - start)


def run(sizes=SIZES):
    rows = []
    for n in sizes:
        with saved(make_sample(n)) as file, serve_explorer(file) as url, open_page() as page:
            page.visit(url)
            for words, name in EXPORTS.items():
                page.rest()
                runs = [page.driver.execute_script(TIMED, name) for _ in range(REPEATS)]
                ms = median(ms for ms, _ in runs)
                figure = f"{ms:,.0f} ms, {runs[0][1] / 1000:,.0f} kB"
                if name == "rows":
                    peer = pandas_ms(page.driver.execute_script("return exported.text()"))
                    figure += f"; {ms / peer:.2g}x the {peer:,.0f} ms of pandas' to_csv alone"
                rows.append((f"{words}, n = {n:,}", figure))
    return rows
