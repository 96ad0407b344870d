"""A plain web space: what `python -m http.server` runs, with the built site under a sub-path."""

import re
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from regression_explorer.hosting.launch import Launch
from regression_explorer.hosting.site.build import site_files
from regression_explorer.hosting.site.folder import publish
from tests.browser.shared import EMPTY, EMPTY_PAGE

SUB_PATH = "stats/week-3"
HASHED = re.compile(r"/(assets|python)-[0-9a-f]{16}/")
CACHED = """
const [root, version] = arguments;
return caches.match(root).then(async (kept) => !!(await kept?.text())?.includes(version) &&
  !!navigator.serviceWorker.controller && !(await navigator.serviceWorker.getRegistration()).installing);
"""
VERSION = "return JSON.parse(document.querySelector('meta[name=launch]').content).site.version"


@cache
def _plain_site():
    return site_files(Launch(), print)


def wait_until_cached(page):
    root, version = f"{page.url}/", page.driver.execute_script(VERSION)
    page.until(lambda: page.driver.execute_script(CACHED, root, version), "the site was not cached")


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path == EMPTY:
            self.path = f"{EMPTY}.html"
            return super().do_GET()
        self.server.asked.append(self.path)
        if "/python-" in self.path:
            self.server.gives_python.wait()
        if urlsplit(self.path).path.endswith("/"):
            self.server.gives_pages.wait()
        return super().do_GET() if self.server.is_up else None

    def end_headers(self):
        if self.server.tells_what_lasts:
            self.send_header("Cache-Control", "max-age=86400" if HASHED.search(self.path) else "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, root, *, tells_what_lasts=False):
        """With that, a browser keeps scripts and Python from test to test, but never another test's page."""
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=root))
        (root / f"{EMPTY[1:]}.html").write_bytes(EMPTY_PAGE)
        self.folder = root / SUB_PATH
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}"
        self.is_up, self.asked, self.tells_what_lasts = True, [], tells_what_lasts
        self.gives_python, self.gives_pages = threading.Event(), threading.Event()
        """While one is clear, those files are held up."""
        self._give_all()
        self._shown = None

    def publish(self, launch=None):
        files = site_files(launch, print) if launch else _plain_site()
        if files is not self._shown:
            publish(self.folder, files)
        self._shown, self.is_up, self.asked = files, True, []
        self._give_all()

    def _give_all(self):
        self.gives_python.set()
        self.gives_pages.set()

    def go_once_cached(self, page):
        """From then on it hangs up on every request. The visit leaves no work behind."""
        wait_until_cached(page.visit("/lessons"))
        page.leave().driver.execute_script("localStorage.clear(); sessionStorage.clear()")
        self.is_up = False

    def handle_error(self, *_):
        """A browser that leaves a page drops its downloads."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._give_all()
        self.shutdown()
        self.server_close()
