import numpy as np
import pandas as pd
import pytest

from regression_explorer.datasets.gallery import GALLERY
from regression_explorer.hosting.launch import launch_on
from tests.app.worksheets import packed_worksheet
from tests.browser.chrome import set_viewport
from tests.browser.pages.data.files import written

PAINTED = """
return [...document.querySelectorAll(".gallery-card canvas")].filter((canvas) =>
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)).length
"""


def top(page, selector):
    return page.find(selector).rect["y"]


def test_every_card_is_painted_and_opens_its_set_on_explore(page):
    page.visit("/data")
    assert page.driver.execute_script(PAINTED) == len(GALLERY)
    assert top(page, ".gallery-card") < top(page, "#preview")
    assert len(page.find_all(".gallery-card .badge")) == sum(entry.simulated for entry in GALLERY.values())
    card = page.find("[data-set=advertising-6]")
    assert GALLERY["advertising-6"].source in card.text
    page.mouse.click(card.rect["x"] + 40, card.rect["y"] + 40)
    page.find("#scatter")
    assert page.rest().stat("n") == 6


def test_course_files_come_before_the_gallery_and_open(serve, tmp_path):
    written(tmp_path, "week 1.csv", "x,y\n1,2\n2,5\n3,8\n4,11\n")
    (tmp_path / "week 2.regression").write_bytes(packed_worksheet([]))
    page = serve(launch_on(tmp_path)).visit("/data")
    assert [badge.text for badge in page.find_all(".course-card .format")] == ["csv", "work"]
    assert top(page, ".course-card") < top(page, ".gallery-card")
    page.click(".course-card").find("#scatter")
    assert page.rest().stat("slope") == pytest.approx(3)


def test_choosing_the_open_data_again_keeps_its_edits_unless_the_course_has_changed_it(serve, tmp_path):
    written(tmp_path, "week.csv", "x,y\n1,2\n2,5\n3,8\n4,11\n")
    page = serve(launch_on(tmp_path)).visit()
    for name, rows in {"Stopping distance": 50, "week.csv": 4}.items():
        page.choose("#data-picker", name).click("#outlier-toggle")
        assert page.choose("#data-picker", name).stat("n") == rows + 1
    written(tmp_path, "week.csv", "x,y\n1,2\n2,4\n3,6\n")
    assert serve(launch_on(tmp_path)).visit().stat("n") == 5
    assert page.choose("#data-picker", "week.csv").stat("slope") == pytest.approx(2)


def test_an_opened_file_is_previewed_first_and_its_reading_can_be_corrected(page, tmp_path):
    file = written(tmp_path, "cars.csv", 'weight,<i>mpg</i>\n"1,250",31\n"2,500",24\n"3,125",19\n')
    page.visit("/data").upload(file)
    assert top(page, "#preview") < top(page, ".gallery-card")
    assert page.table("first-rows")[:2] == [["Row", "weight", "<i>mpg</i>"], ["1", "1250", "31"]]
    page.choose("#data-settings [name=decimal]", "Comma (1.234,5)")
    assert page.table("first-rows")[1] == ["1", "1.25", "31"]
    page.click("#undo")
    assert page.table("first-rows")[1] == ["1", "1250", "31"]
    assert page.find("#data-settings [name=decimal] .chosen").text == "Point (1,234.5), detected"


def test_a_note_offers_the_other_reading(page, tmp_path):
    page.visit("/data").upload(
        written(tmp_path, "t.csv", "shop,x,y\na,1,2\nb,2,5\nc,4,6\nd,5,9\nTotal,12,22\n")
    )
    assert page.text("[data-text=shape]") == "4 rows · 3 columns"
    assert page.click("#data-notes button").text("[data-text=shape]") == "5 rows · 3 columns"


def test_a_workbook_has_a_sheet_picker_and_no_separator(page, tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        pd.DataFrame({"a": [1, 4], "b": [5, 3]}).to_excel(book, sheet_name="Pilot", index=False)
        pd.DataFrame({"x": [1, 3, 4, 8], "y": [2, 5, 5, 9]}).to_excel(book, sheet_name="Main", index=False)
    page.visit("/data").upload(tmp_path / "book.xlsx")
    assert page.table("first-rows")[0] == ["Row", "x", "y"]
    assert not page.find_all("#data-settings [name=separator]")
    assert page.choose("#data-settings [name=sheet]", "Pilot").table("first-rows")[0] == ["Row", "a", "b"]


def test_a_wide_table_turns_its_pages(page, tmp_path):
    values = np.random.default_rng(0).normal(size=(5, 70)).round(2)
    pd.DataFrame(values).add_prefix("v").to_csv(tmp_path / "wide.csv", index=False)
    page.visit("/data").upload(tmp_path / "wide.csv").click("[data-needs=later]")
    assert [row[0] for row in page.table("columns")[1:]] == [f"v{index}" for index in range(50, 70)]
    assert not page.find("[data-needs=later]").is_enabled()
    assert page.click("[data-needs=earlier]").table("columns")[1][0] == "v0"


def test_a_launched_file_that_is_refused_can_be_tried_with_other_settings(serve, tmp_path):
    page = serve(launch_on(written(tmp_path, "odd.txt", "a|b;c\nx|y;z\n"))).visit()
    assert page.stat("n") == 50
    page.click("[role=alert] .link").find("#cell-1-1")
    assert page.rest().text("#preview h2") == "odd.txt could not be opened"
    assert page.choose("#data-settings [name=separator]", "Semicolon").text("#cell-2-1") == "x|y"
    assert page.choose("#data-settings [name=separator]", "Vertical bar").text("#cell-2-1") == "x"


def test_a_refused_course_file_with_no_cells_to_show_can_be_tried_again(serve, tmp_path):
    (tmp_path / "a.csv").write_text("x,y\n1,2\n2,5\n3,8\n", encoding="utf-8")
    # With no byte-order mark to say what they are, these bytes look binary.
    (tmp_path / "odd.csv").write_bytes("x|y\n1|2\n2|5\n3|7\n".encode("utf-16-le"))
    page = serve(launch_on(tmp_path)).visit("/data")
    page.find_all(".course-card")[1].click()
    assert page.rest().text("#preview h2") == "odd.csv could not be opened"
    page.choose("#data-settings [name=encoding]", "Unicode (UTF-16)")
    assert page.table("first-rows")[3] == ["3", "3", "7"]


def test_on_a_phone_the_data_keeps_its_name_and_undo_stays_beside_redo(page):
    set_viewport(page.driver, 390, 844)
    page.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    name = page.visit("/data").find("#data-picker .chosen")
    assert name.get_property("scrollWidth") <= name.get_property("clientWidth")
    assert page.find("#undo").rect["y"] == page.find("#redo").rect["y"]
