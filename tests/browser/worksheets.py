"""Shared by the tests of worksheets."""

from regression_explorer.datasets.gallery import load_gallery
from tests.app.worksheets import packed_worksheet, pin


def card(number, inside=""):
    return f"#pins > li:nth-child({number}) {inside}"


def value(page, selector):
    return page.find(selector).get_property("value")


def headings(page):
    return page.driver.execute_script(
        "return [...document.querySelectorAll('.pin-heading')].map(h => h.value)"
    )


def pinned(page, *titles):
    """Pin the screen once for each heading, and end on the Worksheet page."""
    for _ in titles:
        page.press("k")
    page.go("/worksheet")
    for number, heading in enumerate(titles, 1):
        page.type(card(number, ".pin-heading"), heading)
    return page


def on_cars(**edits):
    source = {
        "kind": "gallery",
        "name": "stopping-distance",
        "rows": load_gallery("stopping-distance").n_rows,
    }
    return {"source": source, "pair": {"x": "speed", "y": "dist", **edits}}


def open_fifty(page, folder):
    """With a student's name, so that it opens as a list."""
    pins = [pin(row, on_cars(left_out=[row]), question=f"Why row *{row}*?") for row in range(1, 51)]
    (folder / "fifty.regression").write_bytes(packed_worksheet(pins, student="S"))
    return page.upload(folder / "fifty.regression")
