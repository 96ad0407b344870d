"""Each lesson's main control, kept moving after the reveal, against a drag on Explore."""

import itertools
import math
from typing import NamedTuple

from tests.benchmarks.drag import drag_first_row
from tests.benchmarks.figures import verdict
from tests.benchmarks.harness import circle, open_page
from tests.benchmarks.samples import SIZES, make_sample, saved
from tests.benchmarks.servers import serve_explorer
from tests.browser.pointer import pixel
from tests.browser.sliders import slider_ends

LEAST_SHARE = 0.9
CLICK = "document.querySelector(arguments[0]).click()"


class Control(NamedTuple):
    lesson: str
    words: str
    step: int
    setting: str | None  # None for the influence lesson's outlier
    readout: str


CONTROLS = [
    Control("fit-a-line", "tilt, with squares", 2, "slope", "sum-of-squares"),
    Control("fit-a-line", "tilt, with the parabola", 3, "slope", "sum-of-squares"),
    Control("regression-to-the-mean", "r", 0, "r", "r"),
    Control("sampling", "n, with 1,000 samples", 0, "n", "sd"),
    Control("sampling", "the fan, with 1,000 samples", 3, "fan", "mean-slope"),
    Control("sampling", "n, under the fan", 3, "fan_n", "mean-slope"),
    Control("omitted-variable", "n", 0, "n", "set-n"),
    Control("line-up", "strength", 0, "strength", "r2"),
    Control("influence", "the outlier", 2, None, "slope"),
]


def to_and_fro(left, right, moves=40):
    """Along a slider and back, at a speed that gives it a new value with every move."""
    for move in itertools.count():
        yield left[0] + (right[0] - left[0]) * abs(math.remainder(move / moves, 2)), left[1]


def rate(page, url, control, seconds=4):
    page.visit(f"{url}lessons/{control.lesson}", "[data-text=question]")
    for button in (f".lesson-step[value='{control.step}']", "#lesson-next"):
        page.rest()
        page.driver.execute_script(CLICK, button)
    page.rest()
    page.watch(f"[data-stat={control.readout}]")
    if control.setting:
        start, end = slider_ends(page.driver, f"input[data-setting$='.{control.setting}']")
        path = to_and_fro(start, end)
    else:
        start = pixel(page.driver, "#scatter", 45, 15)
        path = circle(start, radius=-40)
    page.pointer.press(*start)
    updates = page.rate(path, seconds)
    page.pointer.release()
    return updates


def run():
    sample = make_sample(SIZES[0])
    with saved(sample) as file, serve_explorer(file) as url, open_page() as page:
        page.visit(url)
        explore = drag_first_row(page, sample, moves=1).rate
        rows = [(f"Explore, dragging one of {SIZES[0]} points", f"{explore:.1f} updates/s")]
        for control in CONTROLS:
            updates = rate(page, url, control)
            target = verdict(f"at least {LEAST_SHARE}x", updates >= LEAST_SHARE * explore)
            figure = f"{updates:.1f} updates/s, {updates / explore:.2f}x Explore's; {target}"
            rows.append((f"{control.lesson}, {control.words}", figure))
    return rows
