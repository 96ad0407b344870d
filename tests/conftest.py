"""Settings for the whole suite: which tests run, in how many workers, and repeatable property tests."""

import gc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

BROWSER_TESTS = Path(__file__).parent / "browser"
NOT_ON_SITE = {}
"""The reason for each test that --site leaves out."""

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
pytest.register_assert_rewrite("tests.browser.main_job", "tests.browser.sequences")


def pytest_addoption(parser):
    parser.addoption("--headed", action="store_true", help="show the browser while its tests run")
    parser.addoption(
        "--browser",
        choices=["chrome", "firefox", "webkit"],
        help="take only the main journeys, in this browser",
    )
    parser.addoption(
        "--site",
        choices=["online", "offline"],
        help="take the static site's own tests, and take browser tests on the site in place of the server",
    )
    parser.addoption("--seeds", default="29", help="of the random sequences to take, such as 7 or 1-40")
    parser.addoption("--steps", type=int, default=25, help="how many actions each random sequence has")
    parser.addoption("--quick", action="store_true", help="leave out slow tests, and most in a browser")


def pytest_configure(config):
    config.addinivalue_line("markers", "server(reason): is about a server, so --site leaves it out")


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """No workers for a browser that is watched, or for one file, which would not repay their start."""
    one_file = len(config.args) == 1 and Path(config.args[0].partition("::")[0]).is_file()
    return 0 if one_file or config.getoption("headed") else None


def is_wanted(item, config):
    if config.getoption("site"):
        suits = item.path.is_relative_to(BROWSER_TESTS) or item.get_closest_marker("site")
        return bool(suits) and not item.get_closest_marker("server")
    if item.get_closest_marker("site"):
        return False
    if config.getoption("browser"):
        return bool(item.get_closest_marker("journey"))
    if config.getoption("quick"):
        in_browser = item.path.is_relative_to(BROWSER_TESTS) and not item.get_closest_marker("journey")
        return not (in_browser or item.get_closest_marker("slow"))
    return True


def pytest_collection_modifyitems(config, items):
    if config.getoption("site"):
        markers = {item.nodeid: item.get_closest_marker("server") for item in items}
        NOT_ON_SITE.update({test: marker.args[0] for test, marker in markers.items() if marker})
        getattr(config, "workeroutput", {})["not_on_site"] = NOT_ON_SITE
    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item, config)])
    items[:] = [item for item in items if is_wanted(item, config)]


def pytest_testnodedown(node):
    """The workers collect the tests, and the controller reports."""
    NOT_ON_SITE.update(getattr(node, "workeroutput", {}).get("not_on_site", {}))


def pytest_terminal_summary(terminalreporter):
    if NOT_ON_SITE:
        terminalreporter.section("not taken on the site")
    for test, reason in NOT_ON_SITE.items():
        terminalreporter.line(f"{test}: {reason}")


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would walk all the libraries and tests again.
