"""Shared by the tests of saving, sharing and working offline."""

from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from selenium.common.exceptions import NoSuchWindowException

from tests.saved.make_samples import FITTED, MARKS

SAMPLE_SLOPE = pytest.approx(np.polyfit(*FITTED, 1)[0])
STORED_FILES = """
const [name, done] = arguments, opening = indexedDB.open(name);
opening.onupgradeneeded = () => opening.result.createObjectStore("files");
opening.onsuccess = () => {
  const counting = opening.result.transaction("files").objectStore("files").count();
  counting.onsuccess = () => done(counting.result);
};
"""


def marks_file(folder):
    path = folder / "marks.csv"
    path.write_bytes(MARKS.encode())
    return path


def reload(page):
    page.driver.refresh()
    return page.rest()


def _leave_tab(page):
    """The headless shell hides no tab, so it does not tell the one that is left, as a whole browser does."""
    with suppress(NoSuchWindowException):
        page.driver.execute_script("document.dispatchEvent(new Event('visibilitychange'))")


def new_tab(page, path="/"):
    _leave_tab(page)
    page.driver.switch_to.new_window("tab")
    page.visit(path)
    return page.driver.current_window_handle


def to_tab(page, handle):
    _leave_tab(page)
    page.driver.switch_to.window(handle)
    return page


def storage(page):
    """The name of the app's database, with which its other keys start."""
    return f"regression-explorer:{page.root}/"


def records(page):
    stored = page.driver.execute_script("return {...localStorage}")
    return {key: text for key, text in stored.items() if key.startswith(f"{storage(page)}work:")}


def stored_files(page):
    return page.driver.execute_async_script(STORED_FILES, storage(page))


def downloaded(page, folder):
    return page.until(lambda: list(Path(folder).glob("*.regression")), "nothing was saved")[0]


def before_each_load(page, script):
    page.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})
