"""The lesson “Line-up”."""

import pytest

from tests.browser.lessons.driving import slide


def test_a_pick_is_judged_and_the_data_opens_in_explore(page):
    page.visit("/lessons/line-up").choose("[data-setting$=fault]", "Subgroups")
    assert "the data" not in page.text(".lesson-panels")
    place = int(page.click("#lesson-next").stat("place"))
    page.click("#lesson-back").click(f".lesson-pick[value='{place % 9 + 1}']")
    assert page.text("[data-text=answer]").startswith("Not that one.")
    page.click("#lesson-back").click(f".lesson-pick[value='{place}']")
    assert page.text("[data-text=answer]").startswith(f"Found it. The data is plot {place}. Two bands")
    # After the reveal a slider reshapes the data where it lies, and a new fault asks afresh.
    assert (
        slide(page, "strength", 0.05)
        .text("[data-text=answer]")
        .startswith(f"Found it. The data is plot {place}. The fault")
    )
    assert page.choose("[data-setting$=fault]", "A fan").text("[data-text=answer]") == ""
    assert page.click("#lesson-next").stat("place") != place
    r2 = page.stat("r2")
    page.click("#lesson-open").find("#scatter .js-plotly-plot")
    assert (page.rest().stat("n"), page.stat("r2")) == (60, pytest.approx(r2))
