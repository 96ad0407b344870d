"""The WSGI application as a department runs it: gunicorn's workers behind a proxy, at a sub-path."""

import http.client
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from regression_explorer.hosting.addresses import LOCAL
from tests.app.servers import PATIENCE, PROGRAM, gunicorn, started
from tests.browser.chrome import open_chrome
from tests.browser.page import Page

MOUNT = "/stats/regression"
MENU = "[data-action=open-data]"
X = np.arange(1.0, 11)
ANNA = np.array([3.0, 5, 4, 9, 8, 13, 12, 18, 15, 21])
needs_gunicorn = pytest.mark.skipif(sys.platform == "win32", reason="gunicorn does not run on Windows")


class Proxy(BaseHTTPRequestHandler):
    """Each request gets a connection of its own, so it may meet either worker."""

    def forward(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, headers, answer = 404, [], b""
        if self.path.startswith(f"{MOUNT}/"):
            with closing(http.client.HTTPConnection(LOCAL, self.server.upstream, PATIENCE)) as connection:
                try:
                    connection.request(self.command, self.path, sent, dict(self.headers))
                    response = connection.getresponse()
                    status, headers, answer = response.status, response.getheaders(), response.read()
                except (OSError, http.client.HTTPException):
                    status = 502
        self.server.seen.append((self.path, status))
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("connection", "transfer-encoding"):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST = forward


@pytest.fixture
def site(tmp_path):
    (tmp_path / "server").mkdir()
    log = tmp_path / "server/log"
    with ThreadingHTTPServer((LOCAL, 0), Proxy) as proxy:
        proxy.socket.listen(100)
        url = f"http://{LOCAL}:{proxy.server_port}{MOUNT}/"
        with gunicorn(log, REGRESSION_EXPLORER_URL=url, TMPDIR=str(log.parent)) as master:
            proxy.upstream, proxy.seen = master.port, []
            threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
            yield SimpleNamespace(url=url, seen=proxy.seen, log=log, master=psutil.Process(master.pid))
            proxy.shutdown()
    assert [path for path, status in proxy.seen if status in (404, 500)] == []


def homework(folder, outcome, values):
    folder.mkdir()
    rows = "".join(f"{x},{y}\n" for x, y in zip(X, values, strict=True))
    (folder / "homework.csv").write_text(f"x,{outcome}\n{rows}")
    return folder / "homework.csv"


def slope(x, y):
    return np.polyfit(x, y, 1)[0]


@needs_gunicorn
@pytest.mark.server("It is about gunicorn's workers.")
def test_a_drag_outlives_the_workers(driver, site, tmp_path):
    page = Page(driver, site.url).visit().upload(homework(tmp_path / "a", "annas_marks", ANNA))
    assert page.stat("slope") == pytest.approx(slope(X, ANNA))
    workers = page.until(lambda: len(found := site.master.children()) == 2 and found)
    site.seen.clear()

    page.mouse.press(*page.at(X[-1], ANNA[-1]))
    # One after the other, so that in the end no worker that has seen the upload is left.
    for worker, height in zip(workers, (15, 9), strict=True):
        page.mouse.move(*page.at(X[-1], height + 2))
        worker.kill()
        page.mouse.move(*page.at(X[-1], height))
        # A request that dies with its worker is an outage, which the page waits out at rest.
        expected = pytest.approx(slope(X, [*ANNA[:-1], height]), abs=0.01)
        page.until(lambda expected=expected: page.stat("slope") == expected)
    page.mouse.release(*page.at(X[-1], 4))

    assert page.rest().stat("slope") == pytest.approx(slope(X, [*ANNA[:-1], 4]), abs=0.01)
    assert 409 in [status for _, status in site.seen]
    assert [alert.text for alert in page.find_all("[role=alert]") if alert.text] == []
    assert page.click("#undo").stat("slope") == pytest.approx(slope(X, ANNA))
    assert "WORKER" in site.log.read_text().upper()
    for kept in filter(lambda path: path.is_file(), site.log.parent.rglob("*")):
        assert b"annas_marks" not in kept.read_bytes()


@needs_gunicorn
@pytest.mark.server("It is about gunicorn's workers.")
def test_students_see_only_their_own_data_on_every_page(driver, site, tmp_path):
    anna = Page(driver, site.url).visit().upload(homework(tmp_path / "a", "annas_marks", ANNA))
    with open_chrome() as driver:
        ben = Page(driver, site.url).visit()
        assert "homework" not in driver.page_source
        ben.upload(homework(tmp_path / "b", "bens_marks", -ANNA))
        for section in ("data", "matrix", "lessons", ""):
            ben.click(f"#pages a[href='{MOUNT}/{section}']")
            assert driver.current_url == site.url + section
            assert not ben.find_all(".lost")
            assert "annas_marks" not in driver.page_source
        assert ben.stat("slope") == pytest.approx(-slope(X, ANNA))
    assert anna.click("#outlier-toggle").stat("compared-slope") == pytest.approx(slope(X, ANNA))
    assert "bens_marks" not in anna.driver.page_source


@pytest.mark.server("It restarts the server.")
def test_a_name_opens_that_file_after_a_restart_on_a_changed_folder(driver, tmp_path):
    def write(name, factor):
        (tmp_path / name).write_text(
            "x,y\n" + "".join(f"{x},{y}\n" for x, y in zip(X, factor * ANNA, strict=True))
        )

    def chosen_factor(name):
        return page.choose(MENU, name).stat("slope") / slope(X, ANNA)

    for week in (2, 3, 4):
        write(f"week{week}.csv", week)
    with started(PROGRAM, tmp_path, "--no-browser", "--port", 0) as first:
        page = Page(driver, first.url).visit()
    write("week1.csv", 1)
    with started(PROGRAM, tmp_path, "--no-browser", "--port", first.port):
        assert chosen_factor("week3.csv") == pytest.approx(3)
        # The page has never been loaded with this one in its list.
        assert chosen_factor("week1.csv") == pytest.approx(1)
    (tmp_path / "week2.csv").unlink()
    with started(PROGRAM, tmp_path, "--no-browser", "--port", first.port):
        assert chosen_factor("week2.csv") == pytest.approx(1)
        assert "no longer among the course's files" in page.text("body")
        page.click("#pages a[href='/data']")
        cards = page.find_all(".course-card")
        assert [card.text.split()[-1] for card in cards] == ["week1.csv", "week3.csv", "week4.csv"]
        cards[2].click()
        page.find("#scatter")
        assert page.rest().stat("slope") == pytest.approx(4 * slope(X, ANNA))


def test_the_policy_stops_other_origins_but_not_exports(page, driver, downloads):
    page.visit()
    exported = """
    const image = Plotly.toImage({ data: [{ x: [1, 2], y: [3, 4] }] }, { format: "png" });
    return image.then(fetch).then((response) => response.blob()).then((blob) => blob.type);
    """
    assert page.driver.execute_script(exported) == "image/png"
    assert page.errors() == []
    # The same test server under its other name is another origin.
    other = (
        page.url.replace("localhost", LOCAL)
        if "localhost" in page.url
        else page.url.replace(LOCAL, "localhost")
    )
    reach = "return fetch(arguments[0], { mode: 'no-cors' }).then(() => 'reached', () => 'stopped')"
    assert page.driver.execute_script(reach, other) == "stopped"
    assert "Content Security Policy" in " ".join(page.errors())
