"""Memory in the browser, the server and the site over 10,000 edits, and the step to a million rows."""

import itertools
import tempfile
import time
from pathlib import Path

import psutil

from regression_explorer.hosting.launch import launch_on
from tests.benchmarks.drag import drag_first_row, plotly_pixel
from tests.benchmarks.figures import verdict
from tests.benchmarks.harness import MOVES_PER_SECOND, circle, open_page
from tests.benchmarks.samples import complete_rows, make_sample, saved
from tests.benchmarks.servers import serve_explorer
from tests.browser.site.host import Host

STAGES, DRAGS, MOVES = 4, 500, 5
MB = 1e6


def server_process():
    children = psutil.Process().children()
    return next(child for child in children if "--no-browser" in child.cmdline())


def browser_heap(driver):
    driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
    return driver.execute_cdp_cmd("Runtime.getHeapUsage", {})["usedSize"]


def tab_memory(driver):
    """The browser's largest process, which on the site holds Python too."""
    processes = psutil.Process(driver.service.process.pid).children(recursive=True)
    return max(process.memory_info().rss for process in processes)


def many_edits(url, sample, gauges):
    """Each gauge takes the driver, and gives bytes."""
    with open_page() as page:
        page.visit(url)
        page.rest()
        x, y = complete_rows(sample)
        start = plotly_pixel(page.driver, x[0], y[0])
        path, readings = circle(start, step=0.2), []
        page.pointer.move(*start)
        for _ in range(STAGES):
            for _ in range(DRAGS):
                page.pointer.press()
                for place in itertools.islice(path, MOVES):
                    time.sleep(1 / MOVES_PER_SECOND)
                    page.pointer.move(*place)
                page.pointer.release()
            page.rest()
            readings.append([gauge(page.driver) for gauge in gauges.values()])
    for name, sizes in zip(gauges, zip(*readings, strict=True), strict=True):
        figures = ", ".join(f"{size / MB:.1f}" for size in sizes)
        growth = sizes[-1] / sizes[STAGES // 2 - 1]
        yield f"{name}, every {DRAGS * MOVES:,} edits", f"{figures} MB; {growth:.2f}x over the second half"


def sittings():
    sample = make_sample(1_000)
    with saved(sample) as file:
        with serve_explorer(file) as url:
            gauges = {"script heap": browser_heap, "server": lambda _: server_process().memory_info().rss}
            yield from many_edits(url, sample, gauges)
        with tempfile.TemporaryDirectory() as folder, Host(Path(folder)) as host:
            host.publish(launch_on(file, {"x": "x", "y": "y"}))
            gauges = {"the site's script heap": browser_heap, "the site's tab": tab_memory}
            yield from many_edits(f"{host.url}/", sample, gauges)


def at_size(n):
    """Seconds from launch to the first fit, ms for a frame of a drag, and each side's memory in MB."""
    sample = make_sample(n)
    with saved(sample) as file, open_page() as page:
        began = time.perf_counter()
        with serve_explorer(file) as url:
            page.visit(url)
            opened = time.perf_counter() - began
            frame = drag_first_row(page, sample, moves=10, seconds=2).median
            return opened, frame, server_process().memory_info().rss / MB, tab_memory(page.driver) / MB


def growth():
    small, large = at_size(100_000), at_size(1_000_000)
    names = ("launch to first fit, s", "move to paint, ms", "server memory, MB", "the tab's memory, MB")
    for name, before, after in zip(names, small, large, strict=True):
        met = verdict("at most 12x", after <= 12 * before)
        yield (
            f"100,000 to 1,000,000 rows: {name}",
            f"{before:.1f} to {after:.1f}, {after / before:.1f}x; {met}",
        )


def run():
    return [*sittings(), *growth()]
