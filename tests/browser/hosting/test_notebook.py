"""`explore()` in a real kernel, with its output shown in a page from another origin, as Jupyter does."""

import re
import socket
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import psutil
import pytest
from jupyter_client.manager import start_new_kernel
from selenium.webdriver.support.wait import WebDriverWait

from regression_explorer.hosting.addresses import LOCAL
from tests.app.servers import PATIENCE, call
from tests.browser.page import Page

pytestmark = pytest.mark.server("A notebook's kernel starts a server.")

FRAMES = """
import pandas as pd
from regression_explorer import explore
towns = pd.DataFrame({0: [1, 2, 4, None, 7], "<y>": [2, 5, 6, None, 13]}, ["A", "B", "C", "D", "Total"])
days = pd.DataFrame({"sales": [5, 4, 1]}, pd.date_range("2024-01-01", periods=3, name="day"))
"""


@pytest.fixture
def run_cell(tmp_path, monkeypatch):
    for name in ("IPYTHONDIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "jupyter"))
    manager, client = start_new_kernel(startup_timeout=PATIENCE)

    def run(cell, code, refused=None):
        """The HTML that the cell shows. Anything else that it puts out is a failure."""
        request = client.session.msg(
            "execute_request",
            {"code": code, "silent": False, "stop_on_error": False},
            metadata={"cellId": cell},
        )
        client.shell_channel.send(request)
        shown = []
        while True:
            message = client.get_iopub_msg(timeout=PATIENCE)
            kind, content = message["msg_type"], message["content"]
            if kind == "error" and refused:
                assert refused in content["evalue"]
                shown.append(refused)
            else:
                assert kind not in ("error", "stream", "execute_result"), content
            if kind == "display_data":
                shown.append(content["data"]["text/html"])
            is_reply = message["parent_header"].get("msg_id") == request["msg_id"]
            if is_reply and content.get("execution_state") == "idle":
                return shown

    def restart():
        manager.restart_kernel()
        client.wait_for_ready(PATIENCE)
        run("imports", FRAMES)

    run.restart, run.kernel = restart, manager
    run("imports", FRAMES)
    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture
def show(driver, tmp_path):
    """Put outputs on one page, and give each one's number of rows and slope. Ends inside the last."""
    folder = tmp_path / "pages"
    folder.mkdir()

    def fits(outputs):
        name = f"{len(list(folder.iterdir()))}.html"
        (folder / name).write_text("".join(outputs))
        driver.get(f"http://localhost:{server.server_port}/{name}")
        page, found = Page(driver, ""), []
        for iframe in page.find_all("iframe"):
            driver.switch_to.default_content()
            # A browser paints no frame that is out of sight.
            driver.execute_script("arguments[0].scrollIntoView()", iframe)
            driver.switch_to.frame(iframe)
            found.append((page.rest().stat("n"), page.stat("slope")))
        return found

    with ThreadingHTTPServer((LOCAL, 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield fits
        server.shutdown()


def port_of(output):
    return int(re.search(r'src="http://127\.0\.0\.1:(\d+)/"', output)[1])


def test_each_call_and_each_rerun_shows_its_own_data(run_cell, show):
    rising = np.polyfit([1, 2, 4, 7], [2, 5, 6, 13], 1)[0]
    both = run_cell("both", 'explore(towns, x=0, y="<y>"); explore(days, x="day", y="sales")')
    (first,) = run_cell("rerun", 'explore(towns[:2], x=0, y="<y>")')
    assert show([first]) == [(2, pytest.approx(3))]

    # On the same port, where the browser already holds work on the earlier frame.
    (second,) = run_cell("rerun", 'explore(towns * [1, 10], x=0, y="<y>")')
    assert port_of(second) == port_of(first)
    run_cell("change", "towns[0] = 0")
    expected = [(4, rising), (3, -2), (4, 10 * rising)]
    assert show([*both, second]) == list(map(pytest.approx, expected))

    run_cell("both", "explore(days)")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOCAL, port_of(both[1])))


TOWNS = 'explore(towns, x=0, y="<y>")'


def test_edits_outlast_a_rerun_and_a_restart_and_stay_with_their_frame(run_cell, show, driver):
    page = Page(driver, "")
    (first,) = run_cell("a", TOWNS)
    show([first])
    edited = [(5, page.click("#outlier-toggle").stat("slope"))]
    assert run_cell("a", TOWNS) == [first]
    assert show([first]) == edited

    run_cell.restart()
    (other,) = run_cell("b", 'explore(days, x="day", y="sales")')
    assert run_cell("a", TOWNS) == [first]
    assert show([other, first]) == [(3, pytest.approx(-2)), *edited]

    assert run_cell("a", 'explore(towns[:2], x=0, y="<y>")') == [first]
    assert show([first]) == [(2, pytest.approx(3))]
    page.click("#save").click("#earlier-work .menu-item")
    assert [(page.stat("n"), page.stat("slope"))] == edited


@pytest.mark.parametrize("rows", [6, 8_000], ids=["small", "too large for a link"])
def test_a_tab_opens_on_the_edits_in_the_frame(run_cell, show, driver, rows):
    page = Page(driver, "")
    code = f"import numpy; explore(pd.DataFrame(numpy.random.default_rng(1).normal(size=({rows}, 2))))"
    show(run_cell("a", code))
    edited = page.click("#outlier-toggle").stat("slope")
    notebook, before = driver.current_window_handle, set(driver.window_handles)
    page.find("#open-in-tab").click()
    (tab,) = page.until(lambda: set(driver.window_handles) - before)
    driver.switch_to.window(tab)
    try:
        assert (page.rest().stat("n"), page.stat("slope")) == (rows + 1, edited)
        assert not page.find("#open-in-tab").is_displayed()
        assert "#" not in driver.current_url
        page.click("#outlier-toggle")
        driver.refresh()
        assert page.rest().stat("n") == rows
    finally:
        driver.close()
        driver.switch_to.window(notebook)


def test_a_port_is_kept_where_it_can_be(run_cell):
    unnamed = run_cell(None, TOWNS)
    assert run_cell(None, "explore(days)") != unnamed
    assert run_cell(None, TOWNS) == unnamed

    usual = port_of(*run_cell("a", TOWNS))
    run_cell.restart()
    with socket.create_server((LOCAL, usual)):
        assert run_cell("b", f"explore(days, port={usual})", refused="is taken") == ["is taken"]
        moved = run_cell("a", TOWNS)
    assert port_of(*moved) != usual
    assert run_cell("a", TOWNS) == moved


def test_the_server_outlasts_an_interrupt_but_not_its_kernel(run_cell):
    (output,) = run_cell("a", TOWNS)
    kernel = psutil.Process(run_cell.kernel.provisioner.pid)
    run_cell.kernel.interrupt_kernel()
    run_cell("b", "pass")
    assert call("GET", f"http://{LOCAL}:{port_of(output)}/").ok

    (server,) = kernel.children()
    server.kill()
    wait_for_end(server)
    assert run_cell("a", TOWNS) == [output]
    (server,) = kernel.children()
    kernel.kill()
    wait_for_end(server)


def wait_for_end(process):
    """Its parent may not have collected it yet, which psutil's own wait would wait for."""
    with suppress(psutil.NoSuchProcess):
        WebDriverWait(process, PATIENCE, 0.02).until(
            lambda _: process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1
        )


OTHER_APP = """
import dash
other = dash.Dash("other", requests_pathname_prefix="/other/")
other.layout = dash.html.Div([dash.html.P(id="asked"), dash.html.P(id="answered")])
dash.callback(dash.Output("answered", "children"), dash.Input("asked", "children"))(lambda text: text)
dash.clientside_callback("(text) => text", dash.Output("answered", "title"), dash.Input("asked", "children"))
"""
UNTOUCHED = """
assert (dash.get_app(), dash.get_relative_path("/page")) == (other, "/other/page")
outputs = [one["output"] for one in other.server.test_client().get("/_dash-dependencies").json]
assert outputs == ["answered.children", "answered.title"], outputs
"""


def test_another_dash_app_in_the_notebook_and_this_one_leave_each_other_alone(run_cell, show, driver):
    page = Page(driver, "")
    earlier = run_cell("earlier", TOWNS)
    run_cell("other", OTHER_APP)
    for output in (*earlier, *run_cell("later", TOWNS)):
        assert show([output])[0][0] == 4
        page.click("#pages a[href='/lessons']")
        used = """return [...performance.getEntriesByType("resource").map(({ name }) => name),
                         ...[...document.links].map(({ href }) => href)]"""
        addresses = page.driver.execute_script(used)
        assert len(addresses) > 10
        assert [address for address in addresses if "/other/" in address] == []
        assert "answered" not in call("GET", f"http://{LOCAL}:{port_of(output)}/_dash-dependencies").text
    run_cell("check", UNTOUCHED)
