"""Everything on Explore other than the plain drag, at each size."""

import itertools
import time
from functools import partial
from statistics import median

from selenium.webdriver.common.by import By

from tests.benchmarks.drag import drag_first_row, plotly_pixel
from tests.benchmarks.figures import verdict
from tests.benchmarks.harness import SLOPE, circle, open_page
from tests.benchmarks.samples import SIZES, complete_rows, make_sample, saved
from tests.benchmarks.servers import serve_explorer
from tests.browser.page import DELAY, HOLD_UP

REPEATS = 7
LAYERS = ["residual_lines", "squares", "means", "mean_band", "single_band", "smoother", "influence_map"]
DELAY_MS = 50


def click(page, selector):
    box = page.driver.find_element(By.CSS_SELECTOR, selector).rect
    return partial(page.pointer.click, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def do(page, *selectors):
    for selector in selectors:
        click(page, selector)()
        page.rest(quiet=100)


def time_and_undo(page, gesture, since="pointerup"):
    """The median times of the gesture and of undoing it."""
    undo = click(page, "#undo")
    times = [
        (page.time(gesture, since).painted, page.time(undo, "pointerup").painted) for _ in range(REPEATS)
    ]
    return [median(column) for column in zip(*times, strict=True)]


def time_edits(page, sample):
    x, y = complete_rows(sample)
    empty = plotly_pixel(page.driver, x.min(), y[0])
    times = {}
    times["click"], times["undo"] = time_and_undo(page, partial(page.pointer.click, *empty), "pointerdown")
    times["outlier"] = time_and_undo(page, click(page, "#outlier-toggle"))[0]
    times["leave out flagged"] = time_and_undo(page, click(page, "#leave-out-flagged"))[0]

    places = [plotly_pixel(page.driver, x[row], y[row]) for row in (0, y.argmin())]
    page.pointer.move(*places[1])
    page.watch("[data-stat=point-y]")
    hovers = [partial(page.pointer.move, *place) for place in places * REPEATS]
    times["hover"] = median(page.time(hover).painted for hover in hovers)

    do(page, "#tab-rows")
    page.watch("[data-table=rows] tbody")
    sort = click(page, "[data-action=sort-rows][value='\"residual\"']")
    times["sort rows"] = median(page.time(sort, "pointerup").painted for _ in range(REPEATS))
    do(page, "#tab-plots")
    page.watch(SLOPE)
    return times


def time_opening(page, url, sample):
    page.visit(f"{url}?data=blank", "[data-stat=n]")
    page.rest()
    with saved(sample) as file:
        began = time.perf_counter()
        page.driver.find_element(By.CSS_SELECTOR, "#upload input").send_keys(str(file))
        page.watch(SLOPE)
        return 1000 * (time.perf_counter() - began)


def rates(page, sample):
    """Updates a second with the default layers, and with all of them."""
    default = drag_first_row(page, sample, moves=1).rate
    do(page, "#undo", "#show-menu")
    boxes = [f"[data-setting='explore.{layer}']" for layer in LAYERS]
    do(page, *(box for box in boxes if not page.driver.find_element(By.CSS_SELECTOR, box).is_selected()))
    do(page, "#show-menu")
    return default, drag_first_row(page, sample, moves=1).rate


def lag_under_delay(page, sample):
    """How far the plots trail the last move, after a short drag and after a long one."""
    do(page, "#undo")
    page.driver.execute_script(HOLD_UP + DELAY, DELAY_MS)
    x, y = complete_rows(sample)
    start = plotly_pixel(page.driver, x[0], y[0])
    page.pointer.press(*start)
    lags = []
    for seconds in (0.5, 5):

        def sweep(seconds=seconds):
            for place in itertools.islice(circle(start), round(120 * seconds)):
                time.sleep(1 / 120)
                page.pointer.move(*place)

        lags.append(page.time(sweep).settled)
    page.pointer.release()
    return f"{lags[0]:.0f} ms behind after half a second of dragging, {lags[1]:.0f} ms after five"


def run():
    rows = []
    for n in SIZES:
        sample = make_sample(n)
        with saved(sample) as file, serve_explorer(file) as url, open_page() as page:
            page.visit(url)
            page.rest()
            times = time_edits(page, sample)
            default, layered = rates(page, sample)
            kept = f"{layered:.1f} updates/s, {layered / default:.2f}x the default layers' rate"
            if n == 1_000:
                kept += f"; {verdict('at least 2/3', layered >= 2 / 3 * default)}"
                rows.append((f"n = {n:,}, {DELAY_MS} ms of network delay", lag_under_delay(page, sample)))
            # Other rows, so that the server has not seen the file.
            times["open a file"] = time_opening(page, url, sample[::-1])
        rows.append((f"n = {n:,}, ms to paint", ", ".join(f"{name} {ms:.0f}" for name, ms in times.items())))
        rows.append((f"n = {n:,}, drag with every layer", kept))
    return rows
