"""A line's name, as points come near it."""

import math

LISTEN = """
for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
  const { fillText } = prototype;
  prototype.fillText = function (words, left, middle) {
    if (words === "least squares") window.named = [left + this.measureText(words).width / 2, middle];
    fillText.call(this, words, left, middle);
  };
}
dispatchEvent(new Event("themechange"));
"""
NAMED = """
const { left, top } = document.querySelector("#scatter").getBoundingClientRect();
return [left + named[0], top + named[1]];
"""


def test_a_line_s_name_makes_way_for_a_point_and_comes_back_only_when_the_drag_ends(page):
    def named():
        return page.rest().driver.execute_script(NAMED)

    page.visit().driver.execute_script(LISTEN)
    first, home = named(), page.at(25, 85)
    page.mouse.press(*home)
    page.mouse.move(*first)
    aside = named()
    assert math.dist(aside, first) > 20
    page.mouse.move(*home)
    assert math.dist(named(), first) > 20
    page.mouse.release()
    assert math.dist(named(), first) < 2
