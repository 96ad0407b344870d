"""The lesson “Line-up”."""

import pytest

from tests.browser.chrome import set_viewport
from tests.browser.legibility import PROJECTORS, unreadable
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


def test_other_data_asks_the_question_again(page):
    page.visit("/lessons/line-up?data=stopping-distance").click(".lesson-step[value='1']")
    assert page.click(".lesson-pick[value='3']").stat("pick") == 3
    assert page.go("/").go("/lessons/line-up").stat("pick") == 3
    page.go("/").click("#outlier-toggle").go("/lessons/line-up")
    assert (page.rest().text("#lesson-next"), page.text("[data-text=answer]")) == ("Reveal", "")
    assert page.click(".lesson-pick[value='5']").stat("pick") == 5
    # The same holds for a reveal with no pick.
    answer = page.click("#lesson-back").click("#lesson-next").text("[data-text=answer]")
    assert answer.startswith("The data is plot")
    assert page.go("/").go("/lessons/line-up").text("[data-text=answer]") == answer
    page.go("/").click("#outlier-toggle").go("/lessons/line-up")
    assert (page.rest().text("#lesson-next"), page.text("[data-text=answer]")) == ("Reveal", "")


def test_a_long_name_fits_the_datas_small_plot(page, tmp_path):
    name = "Gross domestic product at purchasing power parity"
    (file := tmp_path / "long.csv").write_text(
        f"{name},y\n" + "".join(f"{x},{x * x % 7}\n" for x in range(9))
    )
    set_viewport(page.driver, *PROJECTORS[0])
    page.visit().upload(file).go("/lessons/line-up").click(".lesson-step[value='1']").press("p")
    assert page.click("#lesson-next").text("#suspect .xtitle").startswith("Gross")
    assert unreadable(page) == []
