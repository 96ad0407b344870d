"""One browser and one server for many tests, each of which finds them as good as new."""

from flask import Flask
from selenium.webdriver.remote.command import Command

from tests.browser.chrome import SCREEN, find_shell, open_chrome, set_viewport

EMPTY = "/empty-page"
"""A page of the app's origin that runs nothing, from which to reach its storage."""
EMPTY_PAGE = b"<!DOCTYPE html><link rel='icon' href='data:,'>"
QUICK = [
    # These keep one renderer alive, and with it Plotly and Dash as it has compiled them.
    "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess,ScriptStreaming",
    "--process-per-site",
    "--renderer-process-limit=1",
    # A page that lives for a second repays neither the optimizing compilers nor a tight heap.
    "--js-flags=--disable-optimizing-compilers --no-flush-bytecode --single-threaded-gc"
    " --min-semi-space-size=64 --max-semi-space-size=64 --initial-old-space-size=500",
    # A test of motion asks for it with `Page.prefer`.
    "--force-prefers-reduced-motion",
]
LEAVES_NO_TRACE = {"Input.dispatchMouseEvent"}
STORES = "cache_storage,cookies,file_systems,indexeddb,local_storage,service_workers"


class Site:
    """Serves whichever app the running test has put there."""

    def __init__(self):
        self.app = None
        self.server = Flask(__name__)
        self.server.wsgi_app = self._answer

    def _answer(self, environ, start_response):
        path = environ["PATH_INFO"]
        if path in (EMPTY, "/favicon.ico") or self.app is None:
            start_response("200 OK", [("Content-Type", "text/html"), ("Cache-Control", "no-store")])
            return [EMPTY_PAGE]
        return self.app.server(environ, start_response)


class Browser:
    """Keeps its tab from test to test, which halves a page's load, unless a test may have altered the tab."""

    def __init__(self, origin, headless):
        self.origin = origin
        self.driver = open_chrome(headless=headless, flags=QUICK, browser=find_shell() if headless else None)
        self._execute, self.driver.execute = self.driver.execute, self._watch
        self._altered = self._pressed = False
        self.reset()

    def _watch(self, command, params=None):
        if command == "executeCdpCommand":
            self._altered |= params["cmd"] not in LEAVES_NO_TRACE
            if params["cmd"] == "Input.dispatchMouseEvent":
                self._pressed = bool(params["params"].get("buttons"))
        elif command in (Command.SET_WINDOW_RECT, Command.SWITCH_TO_WINDOW, Command.CLOSE):
            self._altered = True
        return self._execute(command, params)

    def _devtools(self, command, **params):
        return self._execute("executeCdpCommand", {"cmd": command, "params": params})["value"]

    def save_downloads_in(self, folder):
        self._devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))

    def reset(self):
        """Leave nothing of a test behind: tabs, emulation, held keys, storage, history or log."""
        driver = self.driver
        if self._altered or self._pressed or len(driver.window_handles) > 1 or self._went_elsewhere():
            self._replace_tabs()
        driver.execute(Command.W3C_CLEAR_ACTIONS)
        # The app saves as it leaves, so its storage is cleared only afterwards.
        driver.get(self.origin + EMPTY)
        driver.execute_script("sessionStorage.clear(); window.name = ''")
        self._devtools("Storage.clearDataForOrigin", origin="*", storageTypes=STORES)
        self._devtools("Page.resetNavigationHistory")
        self._devtools("Input.dispatchMouseEvent", type="mouseMoved", x=0, y=0)
        driver.get_log("browser")
        self._altered = self._pressed = False

    def _went_elsewhere(self):
        visited = self._devtools("Page.getNavigationHistory")["entries"]
        return any(not entry["url"].startswith((f"{self.origin}/", "about:", "data:")) for entry in visited)

    def _replace_tabs(self):
        driver = self.driver
        old = driver.window_handles
        driver.switch_to.window(old[0])
        driver.switch_to.new_window("tab")
        new = driver.current_window_handle
        driver.get(self.origin + EMPTY)  # Or the renderer would end with the last of the old tabs.
        for handle in old:
            driver.switch_to.window(handle)
            driver.close()
        driver.switch_to.window(new)
        self._devtools("Browser.resetPermissions")
        set_viewport(driver, *SCREEN)
