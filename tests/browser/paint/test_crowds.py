"""A crowd, which paint/layer.js blends, must look as the browser's own blending of each mark does."""

import numpy as np

DIFFERENCE = """
({ plots }, x, y, opacity, marker) => {
  const plot = plots.get("scatter");
  const canvas = plot.element.querySelector("canvas");
  const painted = (each) => {
    const data = Array.from({ length: x.length / each }, (_, part) => {
      const cut = (values) => values.slice(part * each, (part + 1) * each);
      return { mode: "markers", x: cut(x), y: cut(y), marker: { ...marker, opacity: cut(opacity) } };
    });
    plot.show({ layout: plot.figure.layout, data });
    const { data: pixels } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    // As seen on white.
    return Array.from(pixels, (value, at) => 255 - ((255 - value) * pixels[at | 3]) / 255);
  };
  const [crowd, singly] = [painted(x.length), painted(100)];
  const most = crowd.reduce((most, value, at) => Math.max(most, Math.abs(value - singly[at])), 0);
  return [most, crowd.filter((value) => value < 200).length];
}
"""


def test_a_crowd_looks_as_its_marks_drawn_one_by_one(page):
    random = np.random.default_rng(0)
    marks = random.normal(15, 3, 1000), random.normal(60, 15, 1000), random.uniform(0.5, 1, 1000)
    page.visit("/?data=stopping-distance")
    for symbol, outline in [("circle", 0), ("triangle-up", 0), ("circle-open", 1.5), ("square", 1)]:
        marker = {
            "color": "#2f6fb5",
            "size": 7,
            "symbol": symbol,
            "line": {"color": "#fff", "width": outline},
        }
        most, inked = page.with_module("paint/plot.js", DIFFERENCE, *(one.tolist() for one in marks), marker)
        assert most <= 6, symbol
        assert inked > 10_000, symbol
