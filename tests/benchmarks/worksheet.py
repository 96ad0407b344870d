"""Stepping through a worksheet of 50 pins, and dragging in it, against the same app with no worksheet."""

import itertools
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from selenium.webdriver.common.by import By

from tests.app.worksheets import packed_worksheet
from tests.benchmarks.figures import verdict
from tests.benchmarks.harness import circle, open_page
from tests.benchmarks.pages import settle
from tests.benchmarks.servers import PROGRAM, serve
from tests.browser.pointer import pixel
from tests.browser.worksheet.playing import gallery_pin

PINS = 50
DATA = ("stopping-distance", "old-faithful", "galton", "wages", "penguins", "prestige", "mammals")
OTHER_PAGES = {9: "matrix", 4: "lessons/sampling"}
"""By a pin's place in each ten."""
LEAST_SHARE = 0.9
VISITS = [("#pages a[href$=matrix]", ".matrix-panel"), ("#pages a", "#scatter")]

STEP = """
const [control, heading] = arguments;
const frame = () => new Promise(requestAnimationFrame);
const isShown = () =>
  document.querySelector("#show-words h1, #answer-panel h2").textContent === heading &&
  !document.documentElement.hasAttribute("data-turning") &&
  document.querySelector("main > [data-flags]");
const began = performance.now();
document.querySelector(control).click();
return (async () => {
  do await frame();
  while (!isShown());
  return performance.now() - began;
})();
"""


def pins():
    def one(number, data):
        page = OTHER_PAGES.get(number % 10, "")
        revealed = {"sampling": {"revealed": True}}
        return gallery_pin(number, data, page, question="Say what the **slope** means.", lessons=revealed)

    return list(map(one, range(PINS), itertools.cycle(DATA)))


def drag_rate(page):
    page.watch("[data-stat=slope]")
    page.rest()
    start = pixel(page.driver, "#scatter", 24, 120)
    page.pointer.press(*start)
    rate = page.rate(circle(start))
    page.pointer.release()
    return rate


def steps(page, control):
    """From each click until the pin's words and numbers are on show: within Explore, and to another page."""
    within, across = [], []
    for number in range(1, PINS):
        page.rest(quiet=100)
        changes_page = {number % 10, (number - 1) % 10} & set(OTHER_PAGES)
        (across if changes_page else within).append(
            page.driver.execute_script(STEP, control, f"Heading {number}")
        )
    return within, across


def run():
    with TemporaryDirectory() as folder, serve([PROGRAM, "--no-browser"]) as url, open_page() as page:
        path = Path(folder, "fifty.regression")
        path.write_bytes(packed_worksheet(pins()))
        page.visit(url)
        alone = drag_rate(page)
        visit = median(settle(page, link, shown) for link, shown in VISITS * 3)
        rows = [
            ("no worksheet, drag", f"{alone:.1f} updates/s"),
            ("no worksheet, a change of page", f"{visit:.0f} ms to settle"),
        ]

        page.driver.execute_script(
            "addEventListener('change', () => (window.began = performance.now()), true)"
        )
        page.driver.find_element(By.CSS_SELECTOR, "#upload input").send_keys(str(path))
        page.watch("#answer-number")
        rows.append(
            (
                f"opening {PINS} pins",
                f"{page.driver.execute_script('return performance.now() - began'):.0f} ms",
            )
        )

        for mode, control in [("answering", "#answer-next"), ("presenting", "#show-next")]:
            if mode == "presenting":
                settle(page, "#answer-close")
                settle(page, "#present", "[data-playing=show]")
            share = drag_rate(page) / alone
            target = verdict(f"at least {LEAST_SHARE}x", share >= LEAST_SHARE)
            rows.append((f"{mode}, drag", f"{share:.2f}x; {target}"))
            for words, times in zip(("within Explore", "to another page"), steps(page, control), strict=True):
                figure = f"median {median(times):.0f} ms, {median(times) / visit:.2f}x a change of page"
                rows.append((f"{mode}, a step {words}", f"{figure}; slowest {max(times):.0f} ms"))
    return rows
