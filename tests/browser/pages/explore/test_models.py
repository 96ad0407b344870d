"""Points and predictions under the hand, on scales, categories, groups and held columns."""

from math import log

import numpy as np
import pytest
from selenium.webdriver import Keys

from regression_explorer.datasets.gallery import load_gallery
from tests.app.pages.test_explore_models import table_of

DRAWN_AT = """
({ plots }, row) => {
  const trace = plots.get("scatter").traces.find(({ customdata }) => customdata?.includes(row));
  return [trace.x, trace.y].map((places) => places[trace.customdata.indexOf(row)]);
}
"""


def drawn_at(page, row):
    return page.at(*page.with_module("paint/plot.js", DRAWN_AT, row))


def point(page):
    return page.stat("point-x"), page.stat("point-y")


def test_on_log_scales_points_and_predictions_are_in_the_data_s_units(page):
    page.visit("/?data=mammals")
    body, brain = (load_gallery("mammals").column(name).values.copy() for name in ("body", "brain"))
    page.mouse.drag(page.at(log(62), log(1320)), page.at(log(0.1), log(2000)))
    body[31], brain[31] = point(page.rest())
    assert (body[31], brain[31]) == pytest.approx((0.1, 2000), rel=0.03)
    assert len(page.text("[data-stat=point-y]")) <= 4
    assert page.stat("slope") == pytest.approx(np.polyfit(np.log(body), np.log(brain), 1)[0])

    page.mouse.click(*page.at(log(6654), log(5712)))
    x, y = point(page.rest().press(Keys.DOWN, Keys.SHIFT))
    assert (x, log(y)) == (6654, pytest.approx(log(5712) - 0.1 * np.ptp(page.axes()[1]), abs=0.03))

    page.click("#tab-predict").type("#predict-at", "70" + Keys.ENTER)
    bottom, top = page.axes()[1]
    page.mouse.drag(*(page.at(log(x), bottom + 0.03 * (top - bottom)) for x in (70, 2)))
    assert float(page.rest().find("#predict-at").get_property("value")) == pytest.approx(2, rel=0.03)


def test_a_z_score_stays_under_the_pointer_until_it_is_let_go(page):
    page.visit("/?data=stopping-distance&x-scale=z&y-scale=z")
    speed, dist = (load_gallery("stopping-distance").column(name).values for name in ("speed", "dist"))
    page.mouse.press(*drawn_at(page, 49))
    for place in ((0, 2), (-1.5, 2.5), (-1.5, 3)):
        page.mouse.move(*page.at(*place))
        assert drawn_at(page.rest(), 49) == pytest.approx(page.at(*place), abs=1.5)
    page.mouse.release()
    stored = speed.mean() - 1.5 * speed.std(ddof=1), dist.mean() + 3 * dist.std(ddof=1)
    assert point(page.rest()) == pytest.approx(stored, rel=0.01)
    assert page.stat("slope") == pytest.approx(page.stat("r"))


def test_on_the_original_axes_a_point_stops_where_its_log_does(page):
    page.visit("/?data=mammals").click("label:has([data-setting='explore.original_axes']:not([value=false]))")
    page.mouse.drag(page.at(2547, 4603), page.at(-200, 3000))
    x, y = point(page.rest())
    assert (page.stat("n"), 0 < x < 20, y) == (62, True, pytest.approx(3000, rel=0.01))


def test_a_point_keeps_its_level_and_a_new_one_takes_the_nearest(page):
    page.visit("/?data=prestige&x=type")
    start = drawn_at(page, 6)
    page.mouse.drag(start, page.at(0, 20))
    assert drawn_at(page.rest(), 6) == pytest.approx((start[0], page.at(0, 20)[1]), abs=1.5)
    assert page.text("[data-stat=point-x]") == "prof"
    page.mouse.click(*page.at(1.9, 90))
    assert (page.rest().stat("n"), page.text("[data-stat=point-x]")) == (46, "wc")
    page.click("#tab-predict").choose("#predict-level", "prof")
    assert "= prof" in page.text(".prediction-sentence")


def test_a_new_point_joins_the_group_that_it_lands_among(page):
    page.visit("/?data=penguins&by=species")
    slope = page.stat("slope")
    page.mouse.click(*page.at(53, 13.5))
    assert (page.rest().stat("n"), page.text("[data-text=point-row]")) == (343, "Gentoo")
    assert page.stat("slope") == pytest.approx(slope)


def test_adjusted_points_can_be_left_out_but_not_moved(page):
    page.visit("/?data=prestige&hold=education").click(
        "label:has([data-setting='explore.adjusted'][value=true])"
    )
    slope = page.stat("slope")
    assert "As observed" in page.text("#point .hint")
    page.mouse.click(*page.at(70, 15))
    page.mouse.drag(drawn_at(page, 6), page.at(70, 15))
    page.rest().press(Keys.UP).press("a")
    assert (page.stat("n"), page.stat("slope")) == (45, slope)
    assert page.press("l").text("#left-out") == "Left out: minister."
    assert (page.stat("slope"), page.stat("compared-slope")) == (pytest.approx(0.7315, abs=1e-4), slope)


def test_the_tabs_follow_the_held_columns_whatever_their_names(page, tmp_path):
    table = table_of(np.random.default_rng(1), 40).rename(columns={"h": "h.100%"})
    table.loc[9, "site"] = None
    table.to_csv(tmp_path / "data.csv", index=False)
    page.visit().upload(tmp_path / "data.csv").choose("#y-column", "y").choose("#x-column", "x")
    page.choose("#hold-menu", "h.100%").choose("#hold-menu", "site").click("#tab-predict")
    assert float(page.find("#predict-other-0").get_property("value")) == round(
        table["h.100%"].drop(9).mean(), 2
    )
    page.type("#predict-other-0", "61.5").choose("#predict-other-1", "w")
    assert "h.100% = 61.5 and site = w" in page.text(".prediction-sentence")
    assert page.find("#predict-other-0").get_property("value") == "61.5"

    assert page.click(".rows-notice [data-action=list-rows]").table("rows")[1][::3] == ["9", "missing site"]
    assert page.click("#tab-output").choose("#errors", "robust, HC3").table("coefficients")[0][2] == "HC3 SE"
    assert page.table("model")[0] == ["Model", "x alone", "this fit"]
    assert page.press("z", Keys.CONTROL).press("z", Keys.CONTROL).press("z", Keys.CONTROL).stat("r")
    assert page.table("model")[0][0] == "Residual standard error"
