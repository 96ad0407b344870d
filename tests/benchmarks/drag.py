"""Drag one point, with the plots following: this app beside plain Dash and a Bokeh server."""

from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import product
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
LAPS, LAP_SECONDS = 4, 2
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


class Runner(NamedTuple):
    app: str
    n: int
    screen: str = "ordinary"


@contextmanager
def opened(runner, sample):
    width, height, scale = SCREENS[runner.screen]
    with saved(sample) as file, APPS[runner.app][0](file) as url, open_page() as page:
        set_viewport(page.driver, width, height, scale=scale)
        page.visit(url)
        if runner.screen.startswith("presenting"):
            page.driver.find_element(By.ID, "present").click()
        yield page


@contextmanager
def throttled(page, slowdown):
    """One page at a time, since the throttle keeps a core busy even while its page is idle."""
    page.driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    yield
    page.driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": 1})


def lap(page, sample, locate):
    """The rate of a drag that puts the first row back where it was."""
    x, y = complete_rows(sample)
    page.rest()
    start = locate(page.driver, x[0], y[0])
    page.pointer.move(*start)
    page.pointer.press()
    page.time(partial(page.pointer.move, *next(circle(start, step=0.5))))
    rate = page.rate(circle(start), LAP_SECONDS)
    page.pointer.release(*start)
    page.rest()
    return rate


def race(runners, slowdown, moves):
    """Each one's drag. They take turns, so that a busy spell on the computer does not fall on one alone."""
    samples = {runner: make_sample(runner.n) for runner in runners}
    laps, drags = {runner: [] for runner in runners}, {}
    with ExitStack() as stack:
        pages = {runner: stack.enter_context(opened(runner, samples[runner])) for runner in runners}
        for _, (runner, page) in product(range(LAPS), pages.items()):
            with throttled(page, slowdown):
                laps[runner].append(lap(page, samples[runner], APPS[runner.app][1]))
        for runner, page in pages.items():
            with throttled(page, slowdown):
                drag = drag_first_row(page, samples[runner], APPS[runner.app][1], moves, LAP_SECONDS)
            drags[runner] = drag._replace(rate=median([*laps[runner], drag.rate]))
    return drags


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


def run(slowdown=1, moves=20):
    rows = []
    for n in SIZES:
        runner = Runner(OURS, n)
        peers = [Runner(app, n) for app in (DASH, BOKEH) if n <= LARGEST_FOR_PEERS]
        screens = [Runner(OURS, n, screen) for screen in list(SCREENS)[1:] if n <= 1_000]
        smallest = [Runner(OURS, SIZES[0])] if n == SIZES[-1] else []
        drags = race([runner, *peers, *screens, *smallest], slowdown, moves)
        ours = drags[runner]
        figures = [(OURS, describe(ours)), ("first and last frames", hitch(ours))]
        figures += [(peer.app, against_peer(n, peer.app, ours, drags[peer])) for peer in peers]
        figures += [(other.screen, share_of(drags[other].rate, ours.rate, 0.8)) for other in screens]
        figures += [(f"to n = {other.n}", share_of(ours.rate, drags[other].rate, 0.7)) for other in smallest]
        rows += [(f"n = {n:,}, {label}", figure) for label, figure in figures]
    return rows
