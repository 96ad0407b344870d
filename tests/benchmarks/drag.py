"""Drag one point, with the plots following: this app beside plain Dash and a Bokeh server."""

from functools import partial
from statistics import median
from typing import NamedTuple

import numpy as np
from selenium.webdriver.common.by import By

from tests.benchmarks.figures import verdict
from tests.benchmarks.harness import circle, open_page
from tests.benchmarks.samples import SIZES, complete_rows, make_sample, saved
from tests.benchmarks.servers import serve_bokeh, serve_explorer, serve_plain_dash
from tests.browser.chrome import SCREEN, set_viewport
from tests.browser.pointer import pixel

OURS, DASH, BOKEH = "Regression Explorer", "plain Dash", "Bokeh server"
LARGEST_FOR_PEERS = 10_000
FULL_RATE = 55  # The display caps the rate, so this meets any target for it.
RATE_TARGETS = {(50, DASH): 7, (1_000, DASH): 15, (1_000, BOKEH): 3, (10_000, BOKEH): 15}
SCREENS = {
    "ordinary": (*SCREEN, 1),
    "two device pixels to one": (*SCREEN, 2),
    "presenting at 1920x1080": (1920, 1080, 1),
}


class Drag(NamedTuple):
    first: float
    median: float
    last: float
    settled: float  # until the diagnostics have redrawn their axes too
    rate: float


def plotly_pixel(driver, x, y):
    return pixel(driver, "#scatter", x, y)


def bokeh_pixel(driver, x, y):
    return driver.execute_script("return scatterPixel(...arguments)", float(x), float(y))


APPS = {
    OURS: (serve_explorer, plotly_pixel),
    DASH: (serve_plain_dash, plotly_pixel),
    BOKEH: (serve_bokeh, bokeh_pixel),
}


def drag_first_row(page, sample, locate=plotly_pixel, moves=80, seconds=4, held=()):
    """One drag on an open page: single timed moves, then a sustained stretch, then the release."""
    x, y = complete_rows(sample)
    lowered = y.copy()
    lowered[0] -= 0.4 * np.ptp(y)
    page.rest()
    start, end = (locate(page.driver, x[0], values[0]) for values in (y, lowered))
    pointer = page.pointer
    strides = circle(start, step=0.5)  # Long enough for the first to pass any app's drag threshold.

    def begin():
        pointer.press()
        pointer.move(*next(strides))

    pointer.move(*start)
    page.rest()
    first = page.time(begin).painted
    middle = [page.time(partial(pointer.move, *next(strides))).painted for _ in range(moves)]
    rate = page.rate(circle(start), seconds)
    page.rest(quiet=1000)  # An app that queues moves is still working through them.
    last = page.time(partial(pointer.release, *end))

    # An app that dragged the wrong point, or refitted nothing, must not get a time.
    columns = np.c_[x, sample.dropna(subset=["x", "y"])[list(held)], np.ones(len(x))]
    before, expected = (np.linalg.lstsq(columns, values)[0][0] for values in (y, lowered))
    shown = float(page.rest())
    if abs(shown - expected) > 0.05 * abs(expected - before):
        raise RuntimeError(f"The drag should take the slope from {before} to {expected}, not to {shown}.")
    return Drag(first, median(middle), last.painted, last.settled, rate)


def measure(app, sample, slowdown=1, screen="ordinary", **effort):
    serve, locate = APPS[app]
    width, height, scale = SCREENS[screen]
    with saved(sample) as file, serve(file) as url, open_page() as page:
        set_viewport(page.driver, width, height, scale=scale)
        page.visit(url)
        if screen.startswith("presenting"):
            page.driver.find_element(By.ID, "present").click()
        page.driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        return drag_first_row(page, sample, locate, **effort)


def describe(drag):
    return f"{drag.median:.1f} ms from move to paint, {drag.rate:.1f} updates/s"


def hitch(drag):
    ratios = f"{drag.first / drag.median:.1f}x and {drag.last / drag.median:.1f}x the median"
    return (
        f"{drag.first:.1f} and {drag.last:.1f} ms, {ratios}. The axes have caught up at {drag.settled:.0f} ms"
    )


def against_peer(n, app, ours, peer):
    gain = ours.rate / peer.rate if peer.rate else np.inf
    figure = f"{describe(peer)}; ours has {ours.median / peer.median:.2f}x its time and {gain:.1f}x its rate"
    if least := RATE_TARGETS.get((n, app)):
        figure += (
            f"; {verdict(f'at least {least}x or {FULL_RATE}/s', gain >= least or ours.rate >= FULL_RATE)}"
        )
    return figure


def share_of(rate, usual, least):
    return (
        f"{rate:.1f} updates/s, {rate / usual:.2f}x; {verdict(f'at least {least}x', rate >= least * usual)}"
    )


def run(slowdown=1, moves=40):
    rows, rates = [], {}
    for n in SIZES:
        sample = make_sample(n)
        ours = measure(OURS, sample, slowdown, moves=moves)
        rates[n] = ours.rate
        rows += [(f"n = {n:,}, {OURS}", describe(ours)), (f"n = {n:,}, first and last frames", hitch(ours))]
        for app in (DASH, BOKEH) if n <= LARGEST_FOR_PEERS else ():
            peer = measure(app, sample, slowdown, moves=moves // 2)
            rows.append((f"n = {n:,}, {app}", against_peer(n, app, ours, peer)))
        for screen in list(SCREENS)[1:] if n <= 1_000 else ():
            rate = measure(OURS, sample, slowdown, screen, moves=1).rate
            rows.append((f"n = {n:,}, {screen}", share_of(rate, ours.rate, 0.8)))
    return [
        *rows,
        (f"n = {SIZES[-1]:,}, to n = {SIZES[0]}", share_of(rates[SIZES[-1]], rates[SIZES[0]], 0.7)),
    ]
