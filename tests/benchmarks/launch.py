"""From starting the server's process to the first fit on screen, beside plain Dash."""

import time
from statistics import median

from tests.benchmarks.figures import verdict
from tests.benchmarks.harness import open_page
from tests.benchmarks.samples import make_sample, saved
from tests.benchmarks.servers import serve_explorer, serve_plain_dash


def seconds_to_first_fit(serve, file):
    with open_page() as page:
        began = time.perf_counter()
        with serve(file) as url:
            page.visit(url)
            return time.perf_counter() - began


def run(rounds=5):
    with saved(make_sample(50)) as file:
        # The apps take turns, so both meet the same load. The first round only warms the disk cache.
        times = [
            [seconds_to_first_fit(serve, file) for serve in (serve_explorer, serve_plain_dash)]
            for _ in range(1 + rounds)
        ][1:]
    ours, plain = map(median, zip(*times, strict=True))
    figure = f"{ours:.2f} s against plain Dash's {plain:.2f} s, {ours / plain:.2f}x"
    return [("launch to first fit, n = 50", f"{figure}; {verdict('at most 1.25x', ours <= 1.25 * plain)}")]
