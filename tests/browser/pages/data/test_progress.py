"""A slow reading shows progress, and can be cancelled."""

import threading

import pytest
from selenium.webdriver import Keys

from regression_explorer.datasets.reader import read_table
from regression_explorer.datasets.reading.guard import Cancelled
from regression_explorer.engine import cache
from regression_explorer.hosting.launch import launch_on
from tests.browser.keeping import before_each_load
from tests.browser.page import PATIENCE, Page
from tests.browser.pages.data.files import written

CSV = "x,y\n1,2.5\n2,5\n4,6\n5,9\n"
HOLD_FILES = """
const { postMessage, terminate } = Worker.prototype;
Object.assign(window, { isSlow: true, reading: null, stopped: 0 });
Worker.prototype.postMessage = function (message) {
  if (isSlow && message.body instanceof Blob) reading = this;
  if (reading !== this) postMessage.apply(this, arguments);
};
Worker.prototype.terminate = function () {
  if (reading === this) [reading, stopped] = [null, stopped + 1];
  terminate.call(this);
};
"""


class SlowServer:
    """While it is on, a reading lasts until the browser gives it up."""

    def __init__(self, monkeypatch):
        self._on, self._begun, self._stopped = True, threading.Semaphore(0), threading.Semaphore(0)
        monkeypatch.setattr(cache, "read_table", self._read)

    def _read(self, file, options, cancel, **more):
        if self._on:
            self._begun.release()
            if cancel.wait(PATIENCE):
                self._stopped.release()
                raise Cancelled
        return read_table(file, options, cancel, **more)

    def switch(self, on):
        self._on = on

    def wait_for_reading(self):
        assert self._begun.acquire(timeout=PATIENCE)

    def wait_for_stop(self):
        assert self._stopped.acquire(timeout=PATIENCE)


class SlowWorker:
    """The same on the site, which gives a reading up by ending its worker."""

    def __init__(self, driver):
        self._page = Page(driver, "")
        before_each_load(self._page, HOLD_FILES)

    def switch(self, on):
        self._page.driver.execute_script("isSlow = arguments[0]", on)

    def wait_for_reading(self):
        self._page.until(lambda: self._page.driver.execute_script("return !!reading"))

    def wait_for_stop(self):
        self._page.until(lambda: self._page.driver.execute_script("return stopped && stopped--"))


@pytest.fixture
def slow(on_site, driver, monkeypatch):
    return SlowWorker(driver) if on_site else SlowServer(monkeypatch)


def cancel(page, slow, name, key=None):
    slow.wait_for_reading()
    assert page.text(".notice.progress span") == f"Reading {name}…"
    assert page.find(".notice progress").is_displayed()
    page.press(key) if key else page.click(".notice.progress button")
    slow.wait_for_stop()
    # The site shows how far its new worker has got.
    page.until(lambda: not page.find_all(".notice.progress"))
    assert not page.rest().find_all(".notice.progress, [role=alert]")
    return page


def test_opening_and_correcting_can_be_cancelled_and_the_work_stays(page, slow, tmp_path):
    file = written(tmp_path, "big.csv", CSV)
    page.visit().click("#outlier-toggle").find("#upload input").send_keys(str(file))
    assert cancel(page, slow, "big.csv", Keys.ESCAPE).stat("n") == 51
    slow.switch(on=False)
    page.upload(file).go("/data").click("#cell-3-1")
    slow.switch(on=True)
    page.find("[data-mark=skip]").click()
    assert cancel(page, slow, "big.csv", Keys.ESCAPE).text("[data-text=shape]") == "4 rows · 2 columns"


def test_a_launched_file_that_is_cancelled_gives_way_to_the_sample(serve, slow, on_site, tmp_path):
    file = written(tmp_path, "big.csv", CSV)
    # A site's opening file is read as it is built, so there it is a link that waits for a reading.
    page = serve(launch_on(file.parent if on_site else file))
    page.driver.get(f"{page.url}/?data=big" if on_site else page.url)
    assert cancel(page, slow, "big.csv").stat("n") == 50
    page.click("#data-picker").find("#data-picker [role=option]").click()
    assert cancel(page, slow, "big.csv").stat("n") == 50
