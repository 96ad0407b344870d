"""The drag again, with each page's own thread slowed 3x, so that the display's rate hides no difference."""

from tests.benchmarks import drag


def run():
    return drag.run(slowdown=3, moves=10)
