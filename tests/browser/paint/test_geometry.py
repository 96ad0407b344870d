"""assets/js/paint/geometry.js reads Plotly's internals. What Plotly visibly draws must agree with it."""

import pytest

TICKS = """
({ areaDrawn }) => {
  const graph = document.querySelector("#scatter .js-plotly-plot");
  const [area, box] = [areaDrawn(graph), graph.getBoundingClientRect()];
  const labels = [...graph.querySelectorAll(".xtick text, .ytick text")];
  return labels.map((label) => {
    const { left, top, width, height } = label.getBoundingClientRect();
    const value = Number(label.textContent.replace("−", "-"));
    return label.closest(".xtick")
      ? [area.px(value), left + width / 2 - box.left]
      : [area.py(value), top + height / 2 - box.top];
  });
}
"""


def test_the_scale_puts_each_value_where_plotly_has_written_it(page):
    ours, drawn = zip(*page.visit().with_module("paint/geometry.js", TICKS), strict=True)
    assert len(ours) >= 8
    assert ours == pytest.approx(drawn, abs=2)
