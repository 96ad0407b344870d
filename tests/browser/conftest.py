"""What a browser test asks for. Each worker has one browser and one server, and each test a new app."""

import pytest
from dash.testing.composite import DashComposite
from selenium.webdriver import Chrome

from regression_explorer.hosting.dash_app import create_app
from tests.app.servers import in_thread
from tests.browser.others import OTHERS, report_errors
from tests.browser.page import Page
from tests.browser.shared import Browser, Site
from tests.browser.site.host import Host

NEEDS_MARK = "This is not on the site. Take the page from `page` or `serve(launch)`, or mark it `server`."


@pytest.fixture(scope="session")
def on_site(pytestconfig):
    """For the few checks in which the site is meant to differ."""
    return bool(pytestconfig.getoption("site"))


@pytest.fixture(scope="session")
def shared_site():
    site = Site()
    with in_thread(site) as url:
        site.url = url.rstrip("/")
        yield site


@pytest.fixture(scope="session")
def shared_browser(request, shared_site):
    browser = Browser(shared_site.url, headless=not request.config.getoption("headed"))
    with browser.driver:
        yield browser


@pytest.fixture
def downloads(tmp_path_factory):
    """The folder in which the browser saves this test's files."""
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture
def driver(request, on_site, downloads, tmp_path_factory):
    """One tab of 1366 x 768, with nothing stored. Chrome's prefers reduced motion."""
    assert not on_site or {"serve", "static_host"} & set(request.fixturenames), NEEDS_MARK
    name = request.config.getoption("browser")
    if name in OTHERS:
        headless = not request.config.getoption("headed")
        with OTHERS[name](downloads, tmp_path_factory.mktemp("home"), headless) as opened:
            yield opened
    else:
        browser = request.getfixturevalue("shared_browser")
        browser.save_downloads_in(downloads)
        yield browser.driver
        browser.reset()


@pytest.fixture
def serve(request, on_site, driver, shared_site):
    """Serve the app, with a Launch or without, or one already made. Gives a Page not yet visited."""
    has_log, logged = isinstance(driver, Chrome), []

    def start(launch=None, *, app=None):
        if on_site:
            assert not app, NEEDS_MARK
            return request.getfixturevalue("on_static_host")(launch)
        shared_site.app = app or create_app(launch)
        if not has_log:
            report_errors(shared_site.app, logged)
        return Page(driver, shared_site.url)

    yield start
    if has_log:
        logged = [entry["message"] for entry in driver.get_log("browser")]
    # Refusals and cache misses are logged too, and are part of normal use.
    assert [message for message in logged if "Failed to load resource" not in message] == []


@pytest.fixture(scope="session")
def static_host(tmp_path_factory):
    """With no special headers, for the site's own tests."""
    with Host(tmp_path_factory.mktemp("host")) as host:
        yield host


@pytest.fixture(scope="session")
def quick_host(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("host"), tells_what_lasts=True) as host:
        yield host


@pytest.fixture
def on_static_host(request, driver, quick_host):
    """As `serve`, with the built site. Under `--site offline`, the host goes once the site is cached."""

    published = []

    def start(launch):
        page = Page(driver, quick_host.url)
        if published[-1:] == [launch]:
            return page  # As a restart of the server, which a site does not have.
        published.append(launch)
        quick_host.publish(launch)
        if request.config.getoption("site") == "offline":
            quick_host.go_once_cached(page)
        return page

    return start


@pytest.fixture
def page(serve):
    return serve()


@pytest.fixture
def saved(driver, downloads):
    """Wait for a download whose name matches, and take it away."""

    def take(pattern):
        def arrived():
            return [file for file in downloads.glob(pattern) if file.stat().st_size]

        (file,) = Page(driver, "").until(arrived, f"nothing was saved as {pattern}")
        content = file.read_bytes()
        file.unlink()
        return content

    return take


@pytest.fixture
def dash_duo(driver, serve, downloads):
    """Dash's own fixture, on the shared browser and server."""

    class Runner:
        def __call__(self, app):
            self.url = serve(app=app).url

    class Duo(DashComposite):
        def get_webdriver(self):
            return driver

    duo = Duo(Runner(), browser="chrome", download_path=str(downloads), percy_run=False)
    driver.implicitly_wait(0)  # Dash's two seconds would slow every check that something is absent.
    return duo
