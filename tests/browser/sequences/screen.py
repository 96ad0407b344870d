"""Reads the screen, and holds it to the account."""

from dataclasses import dataclass

import numpy as np
import pytest

SEEN = """
({ plots }, root) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const current = (element) =>
    getComputedStyle(element.querySelector(".figures") ?? element).textDecorationLine !== "line-through";
  const numbers = (name) => Object.fromEntries(all(`[data-${name}]`).filter(current)
    .map(({ dataset }) => [dataset[name], dataset.value ? Number(dataset.value) : null]));
  const graph = document.querySelector("#scatter .js-plotly-plot");
  const { xaxis, yaxis } = graph?._fullLayout ?? {};
  const box = xaxis && graph.querySelector(".main-svg").getBoundingClientRect();
  const dots = xaxis ? plots.get("scatter").traces.filter(({ customdata }) => customdata) : [];
  const [predict] = all("#predict-at").filter((field) => field.offsetParent);
  return {
    path: location.pathname.slice(root.length),
    data: document.querySelector("#data-picker .chosen")?.textContent ?? null,
    stats: numbers("stat"),
    predictors: numbers("predictor"),
    predict: predict?.value ?? null,
    alerts: all("[role=alert]").map((alert) => alert.textContent).join(" "),
    stale: all(".stale").length > 0,
    marks: Object.values(Object.fromEntries(dots.flatMap(({ customdata, x, y }) =>
      [...customdata].map((row, at) => [row, [x[at], y[at]]]).filter(([, [x]]) => Number.isFinite(x))))),
    spans: xaxis ? [xaxis.range, yaxis.range] : null,
    edges: xaxis ? [[box.left + xaxis._offset, box.left + xaxis._offset + xaxis._length],
                    [box.top + yaxis._offset + yaxis._length, box.top + yaxis._offset]] : null,
  };
}
"""


@dataclass
class Screen:
    path: str
    data: str | None
    stats: dict
    predictors: dict
    """Like `stats`, without those that are struck through."""
    predict: str | None
    alerts: str
    stale: bool
    marks: list
    """Where the scatter's points are painted, on its axes. The one added last comes last."""
    spans: list | None
    edges: list | None
    """The pixels at the ends of `spans`."""

    @classmethod
    def of(cls, page):
        return cls(**page.with_module("paint/plot.js", SEEN, page.root))

    def pixels(self, places):
        return _mapped(places, self.spans, self.edges)

    def places(self, pixels):
        return _mapped(pixels, self.edges, self.spans)

    def distances(self, pixel):
        """To each mark, the nearest first."""
        return np.sort(np.hypot(*(self.pixels(np.reshape(self.marks, (-1, 2))) - pixel).T))

    def holds(self, pixel):
        """Whether it is well inside the axes."""
        share = _mapped(pixel, self.edges, [[0, 1], [0, 1]])
        return bool((abs(share - 0.5) < 0.49).all())

    def check(self, work, *, server_is_down):
        """While the server is down a number may be struck through or absent, but never wrong."""
        if self.path == "/":
            shown, expected = self.stats, work.readouts()
        elif self.path == "/matrix":
            shown, expected = self.predictors, _correlations(work)
        else:
            shown, expected = {}, {}
        if server_is_down:
            expected = {name: value for name, value in expected.items() if shown.get(name) is not None}
        assert {name: shown.get(name) for name in expected} == pytest.approx(expected, rel=1e-7, abs=1e-9)
        if server_is_down:
            return
        assert (self.alerts, self.stale) == ("", False)
        if not self.path.startswith("/lessons"):
            assert self.data == work.table.title
        if self.path == "/":
            self._check_marks(work)
        if self.predict is not None and work.predict is not None:
            assert float(self.predict) == work.predict

    def _check_marks(self, work):
        """These include the left-out rows, which the fit cannot vouch for."""
        assert len(self.marks) == len(work.visible)
        pixels = self.pixels(work.places(work.visible))
        misplaced = [row for row, at in zip(work.visible, pixels, strict=True) if self.distances(at)[0] > 0.1]
        assert misplaced == []


def _mapped(values, spans, onto):
    (low, high), (start, end) = np.transpose(spans), np.transpose(onto)
    return start + (np.asarray(values, float) - low) / (high - low) * (end - start)


def _correlations(work):
    """The matrix has the filter and the scales, but none of the edits."""
    cells = work.loaded[work.table.numeric].astype(float)
    for axis in "xy":
        name = getattr(work, axis)
        with np.errstate(all="ignore"):
            cells[name] = work.scale(axis)[0](cells[name])
    return cells.corr()[work.y].drop(work.y).to_dict()
