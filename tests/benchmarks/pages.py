"""The Matrix and Data pages, and each lesson on the user's own data: at each size, and with 200 columns."""

from statistics import median

import numpy as np
import pandas as pd

from tests.benchmarks.drag import drag_first_row
from tests.benchmarks.harness import open_page
from tests.benchmarks.samples import SIZES, make_sample, saved
from tests.benchmarks.servers import serve_explorer

WIDE_ROWS, WIDE_COLUMNS = 10_000, 200
PAGES = {"Matrix": ("/matrix", ".matrix-panel"), "Data": ("/data", ".data-open td")}
OWN_DATA = {
    "fit-a-line": [".lesson-step[value='2']", ".lesson-side .segments label:last-child input"],
    "regression-to-the-mean": [".lesson-step[value='2']"],
    "sampling": [".lesson-step[value='1']", "#lesson-next"],
    "omitted-variable": [".lesson-step[value='2']", "#lesson-next"],
    "line-up": [".lesson-step[value='1']"],
}
"""The clicks that bring a lesson to the user's data. The last is timed."""

SETTLE = """
const [control, shown] = arguments;
const frame = () => new Promise(requestAnimationFrame);
const began = performance.now();
document.querySelector(control).click();
return (async () => {
  do await frame();
  while (!document.querySelector(shown) || document.documentElement.hasAttribute("data-busy"));
  return performance.now() - began;
})();
"""


def settle(page, control, shown="main"):
    """From a click until `shown` is there and nothing is pending."""
    page.rest(quiet=100)
    return page.driver.execute_script(SETTLE, control, shown)


def wide_sample():
    sample = make_sample(WIDE_ROWS)
    noise = np.random.default_rng(0).standard_t(4, (WIDE_ROWS, WIDE_COLUMNS - sample.shape[1])).round(2)
    return pd.concat([sample, pd.DataFrame(noise).add_prefix("v")], axis=1)


def measure(page, url):
    # A reveal eases its lines for 450 ms, which is no wait for an answer.
    still = {"name": "prefers-reduced-motion", "value": "reduce"}
    page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [still]})
    times = {name: [] for name in PAGES}
    for _ in range(3):
        for name, (path, shown) in PAGES.items():
            times[name].append(settle(page, f"nav a[href='{path}']", shown))
    times = {name: median(each) for name, each in times.items()}
    for lesson, clicks in OWN_DATA.items():
        page.visit(f"{url}lessons/{lesson}", "[data-text=question]")
        times[lesson] = [settle(page, click) for click in clicks][-1]
    return ", ".join(f"{name} {ms:.0f}" for name, ms in times.items())


def run():
    rows = []
    for sample in [*map(make_sample, SIZES), wide_sample()]:
        size = f"{len(sample):,} x {sample.shape[1]}"
        with saved(sample) as file, serve_explorer(file) as url, open_page() as page:
            page.visit(url)
            if sample.shape[1] == WIDE_COLUMNS:
                rows.append((f"{size}, drag", f"{drag_first_row(page, sample, moves=1).rate:.1f} updates/s"))
            rows.append((f"{size}, ms to settle", measure(page, url)))
    return rows
