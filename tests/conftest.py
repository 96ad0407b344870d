"""Settings for the whole suite: repeatable property tests, and the browser behind dash_duo."""

import pytest
from dash.testing.composite import DashComposite
from hypothesis import HealthCheck, settings

from tests.browser.chrome import open_chrome

# No deadline and no check on slowness: a busy machine must not fail a test.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--headed", action="store_true", help="show the browser while its tests run")


class Duo(DashComposite):
    """Dash's own launcher always turns the sandbox off, and retries a missing browser for 30 s."""

    def get_webdriver(self):
        return open_chrome(headless=self._headless, downloads=self.download_path)


@pytest.fixture
def dash_duo(request, dash_thread_server, tmp_path_factory):
    with Duo(
        dash_thread_server,
        browser="chrome",
        headless=not request.config.getoption("headed"),
        download_path=str(tmp_path_factory.mktemp("downloads")),
        percy_run=False,
    ) as duo:
        yield duo
