"""A slow computer paints coarsely during a drag, and must be left with what a quick one shows."""

from tests.browser.chrome import SCREEN, set_viewport

PLOTS = ["#scatter", "#residuals", "#qq", "#influence"]
SLOW_FRAMES = "({ pace }) => { for (let frame = 0; frame < 20; frame++) pace.note(0, 100) }"
RATIOS = """
return arguments[0].map((plot) => document.querySelector(`${plot} canvas`))
  .map((canvas) => Math.round(canvas.width / canvas.clientWidth));
"""


def test_coarse_plots_are_sharp_again_at_release_and_equal_a_fresh_fit(page):
    set_viewport(page.driver, *SCREEN, scale=2)
    page.visit("/?data=stopping-distance")
    before = page.stat("slope")
    page.mouse.press(*page.at(24, 120))
    page.with_module("paint/pace.js", SLOW_FRAMES)
    page.mouse.move(*page.at(20, 10))
    assert page.rest().driver.execute_script(RATIOS, PLOTS) == [1] * 4
    held = page.stat("slope")
    assert held < before

    page.mouse.release(*page.at(20, 10))
    assert page.rest().driver.execute_script(RATIOS, PLOTS) == [2] * 4
    page.mouse.move(5, 5)
    released = [page.rest().picture(plot) for plot in PLOTS]
    page.driver.refresh()
    page.until(lambda: page.stat("slope") == held)
    assert [page.rest().picture(plot) for plot in PLOTS] == released
