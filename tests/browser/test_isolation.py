"""Tests share a browser, so whatever one does to it must be gone before the next."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.chrome import set_viewport
from tests.browser.shared import EMPTY

STATE = """
return indexedDB.databases().then((databases) => ({
  stored: [localStorage.length, sessionStorage.length, databases.length, document.cookie, window.name],
  screen: [innerWidth, innerHeight, navigator.maxTouchPoints],
  dark: matchMedia("(prefers-color-scheme: dark)").matches,
  rest: [history.length, window.injected],
}));
"""
STORE = """
localStorage.a = sessionStorage.a = window.name = document.cookie = "a=1";
addEventListener("pagehide", () => (localStorage.late = 1));
history.pushState(null, "", "#more");
console.error("left over");
return new Promise((done) => (indexedDB.open("a").onsuccess = () => done()));
"""


def alter(page):
    driver = page.driver
    set_viewport(driver, 400, 500)
    page.prefer(color_scheme="dark")
    driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": "window.injected = 1"})
    driver.execute_script("open(location.href)")


@pytest.mark.parametrize("altered", [False, True], ids=["the same tab", "a new tab"])
def test_a_reset_leaves_nothing_behind(page, shared_browser, altered):
    driver = page.driver
    fresh = driver.execute_script(STATE)
    driver.execute_script(STORE)
    ActionChains(driver).key_down(Keys.SHIFT).perform()
    if altered:
        alter(page)
    shared_browser.reset()

    assert (driver.execute_script(STATE), len(driver.window_handles), page.errors()) == (fresh, 1, [])
    driver.execute_script("onkeydown = (event) => (window.shifted = event.shiftKey)")
    ActionChains(driver).send_keys("a").perform()
    assert driver.execute_script("return shifted") is False


def test_a_reset_clears_other_origins_too(page, shared_browser):
    elsewhere = shared_browser.origin.replace("127.0.0.1", "localhost") + EMPTY
    page.driver.get(elsewhere)
    page.driver.execute_script(STORE)
    shared_browser.reset()
    page.driver.get(elsewhere)
    assert page.driver.execute_script(STATE)["stored"] == [0, 0, 0, "", ""]
