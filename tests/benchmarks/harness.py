"""Time gestures in a real browser, from the input event to the painted frame that answers it.

A page shows that it has answered by changing `data-value` on some element, in the frame that paints the
answer, and shows that work is pending by `data-busy` on <html>. Times are in milliseconds.
"""

import itertools
import json
import math
import random
import time
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import websocket

from tests.browser.chrome import open_chrome
from tests.browser.pointer import Pointer

SLOPE = "[data-stat=slope]"
FRAME_MS = 17
MOVES_PER_SECOND = 120
PATIENCE_SECONDS = 60


class Timing(NamedTuple):
    painted: float  # until the first frame with a new value
    settled: float  # until the frame after which nothing is pending


class FreePointer(Pointer):
    """Like a hand, it does not wait for the page. Selenium would, and so would go easy on a slow one."""

    def __init__(self, driver, connection):
        super().__init__(driver)
        self.connection = connection
        self.ids = itertools.count(1)

    def send(self, method, params):
        self.connection.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))


class Page:
    """A browser tab with the probe in it."""

    def __init__(self, driver, pointer):
        self.driver = driver
        self.pointer = pointer
        self.random = random.Random(0)

    def visit(self, url, selector=SLOPE):
        """Load the address, and return when the element first shows a value."""
        self.driver.get(url)
        self.watch(selector)

    def watch(self, selector):
        """From now on, a new `data-value` on this element counts as an answer."""
        self.driver.execute_script("return probe.watch(arguments[0])", selector)

    def rest(self, quiet=300):
        """Wait until the page has been still for `quiet` ms, and return the watched value."""
        return self.driver.execute_script("return probe.rest(arguments[0])", quiet)

    def time(self, gesture, since="pointermove"):
        """Call `gesture`, and time its answer from the last input event of the type `since`."""
        self.rest(quiet=50)
        # Input comes at any moment of a display frame, and the wait above always ends at the same one.
        time.sleep(self.random.uniform(0, FRAME_MS / 1000))
        gesture()
        record = self._record()
        start = max(event["time"] for event in record["inputs"] if event["type"] == since)
        paints = [moment for moment in record["paints"] if moment > start]
        return Timing(paints[0] - start, max(paints[-1], record["idleAt"]) - start)

    def rate(self, path, seconds=4):
        """Painted updates per second while the pointer, pressed or not, follows the endless `path`."""
        self.rest()
        began = time.perf_counter()
        for step, position in enumerate(itertools.islice(path, round(seconds * MOVES_PER_SECOND))):
            time.sleep(max(0, began + step / MOVES_PER_SECOND - time.perf_counter()))
            self.pointer.move(*position)
        fed = time.perf_counter() - began
        record = self._record()
        start = record["inputs"][0]["time"]
        return sum(moment <= start + 1000 * fed for moment in record["paints"]) / fed

    def _record(self):
        return self.driver.execute_script("return probe.record()")


@contextmanager
def open_page():
    """A fresh browser, with nothing cached or autosaved."""
    with open_chrome() as driver:
        driver.set_script_timeout(PATIENCE_SECONDS)
        probe = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": probe})
        address = driver.capabilities["goog:chromeOptions"]["debuggerAddress"]
        tab = f"ws://{address}/devtools/page/{driver.current_window_handle}"
        with closing(websocket.create_connection(tab, suppress_origin=True)) as connection:
            yield Page(driver, FreePointer(driver, connection))


def circle(top, radius=40, step=0.1):
    """Positions round and round a circle that hangs from `top`, `step` radians apart."""
    for angle in itertools.count(step, step):
        yield top[0] + radius * math.sin(angle), top[1] + radius * (1 - math.cos(angle))
