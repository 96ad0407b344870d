"""Hiding a part for a reveal takes it off the page, and each placeholder brings it back."""

import re

import pytest

PAGE = "return document.querySelector('.explore').outerHTML"


def test_hidden_numbers_are_nowhere_on_the_page_until_a_placeholder_reveals_them(page):
    page.visit().mouse.click(*page.at(24, 120))
    page.until(lambda: "3.932" in page.find(".announcer").get_attribute("textContent"))
    # The slope, R², and this row's residual and slope without it.
    secrets = re.compile(r"3\.932|0\.651|43\.2|3\.640")
    assert len(set(secrets.findall(page.rest().driver.execute_script(PAGE)))) == 4
    scatter = page.find("#scatter").rect
    page.press("2")
    assert (page.text("[data-stat=point-slope-without]"), page.find("#scatter").rect) == ("?", scatter)
    for tab in ("rows", "working", "predict", "output"):
        html = page.click(f"#tab-{tab}").driver.execute_script(PAGE)
        assert not secrets.search(re.sub(r"<svg.*?</svg>", "", html)), tab
    assert not page.find(".tab-panel.output").is_displayed()
    assert not page.axe_findings()
    assert page.click(".tab-waiting:not([hidden]) button").stat("slope") == pytest.approx(3.9324, abs=1e-4)
    assert page.find(".tab-panel.output").is_displayed()

    page.click("#tab-plots").press("5")
    assert page.find("#influence").get_attribute("aria-label") == "Influence plot"
    assert page.click("#tab-rows").table("rows")[1][5:7] == ["?", "?"]
    assert page.click(".tab-panel.rows [data-when=influence-hidden] button").stat("point-cooks-d") > 0.3
