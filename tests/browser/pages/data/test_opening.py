"""Opening files and choosing columns."""

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from regression_explorer.hosting.launch import launch_on

HOURS, SLEEP, SCORE = [1, 2, 4, 5, 7, 8], [8, 6, 7, 5, 6, 4], [52, 55, 64, 61, 78, 80]
CSV = "name,hours,sleep,score\n" + "".join(
    f"{name},{a},{b},{c}\n" for name, a, b, c in zip("ABCDEF", HOURS, SLEEP, SCORE, strict=True)
)


def slope(x, y):
    return pytest.approx(np.polyfit(x, y, 1)[0])


@pytest.fixture
def marks(tmp_path):
    path = tmp_path / "marks.csv"
    path.write_text(CSV + "G,NA,6,70\n")
    return path


def test_a_file_opens_by_button_with_its_missing_rows_counted(page, marks):
    page.visit().upload(marks).choose("#x-column", "hours").choose("#y-column", "score")
    assert page.stat("slope") == slope(HOURS, SCORE)
    assert "1 row with a missing x or y" in page.text(".rows-notice")
    assert page.click("#swap").stat("slope") == slope(SCORE, HOURS)


def test_a_file_opens_by_a_drop_anywhere(page, marks):
    page.visit()
    data = {"items": [], "files": [str(marks)], "dragOperationsMask": 1}
    for kind in ["dragEnter", "dragOver", "drop"]:
        page.driver.execute_cdp_cmd(
            "Input.dispatchDragEvent", {"type": kind, "x": 700, "y": 20, "data": data}
        )
    page.until(lambda: page.stat("n") in (6, 7))


def test_a_file_named_at_launch_opens_on_its_columns(serve, marks):
    page = serve(launch_on(marks, {"x": "hours", "y": "sleep"})).visit()
    assert page.stat("slope") == slope(HOURS, SLEEP)


def test_a_bad_file_names_its_cause_leaves_the_work_and_opens_once_mended(page, tmp_path):
    page.visit().click("#outlier-toggle")
    before = page.stat("slope")
    path = tmp_path / "marks.csv"
    path.write_text("")
    assert "empty" in page.upload(path).text("[role=alert]")
    assert page.stat("slope") == before
    path.write_text(CSV)
    assert page.upload(path).stat("n") == 6
    assert not page.find_all("[role=alert]")


def test_edits_stay_with_their_columns(page, marks):
    page.visit().upload(marks).choose("#x-column", "hours").choose("#y-column", "score")
    page.click("#outlier-toggle")
    r = page.stat("r")
    assert page.click("#swap").stat("r") == pytest.approx(r)
    assert "outside" not in page.text(".rows-notice")
    page.click("#swap").choose("#x-column", "sleep")
    assert page.text("#edited") == ""
    assert page.choose("#x-column", "hours").stat("r") == pytest.approx(r)


def test_markup_in_a_file_stays_text(page, tmp_path):
    path = tmp_path / "<i>.csv"
    path.write_text("name,<b>x</b>,<a href=x>y</a>\n<img src=x>,1,2\nb,2,1\nc,4,5\nd,5,4\n")
    page.visit().upload(path).click("#tab-rows").press("n")
    assert page.text("[data-text=point-name]") == "<img src=x>"
    assert page.text("#scatter .xtitle") == "<b>x</b>"
    assert not page.find_all("main :is(img, b, i, a[href=x])")


def test_the_open_control_names_sas_and_takes_its_files(page, on_site, tmp_path):
    pyreadstat.write_xport(pd.DataFrame({"x": HOURS, "y": SCORE}), str(tmp_path / "marks.xpt"))
    assert "SAS" in page.visit().find("#upload").get_attribute("title")
    # The reader tells a format from its bytes, so the file dialog must hide no suffix.
    assert not page.find("#upload input").get_attribute("accept")
    page.upload(tmp_path / "marks.xpt")
    if on_site:  # No reader of it runs in a browser.
        assert "Save the data as CSV" in page.text("[role=alert]")
    else:
        assert page.stat("slope") == slope(HOURS, SCORE)
