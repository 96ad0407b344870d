"""Marks and figures sized for the back row."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regression_explorer.components.plots.axes import Axis, extent, figure
from regression_explorer.components.plots.marks import Figure, Trace, dots, labels, line, stems
from regression_explorer.components.plots.thinning import DRAW_ALL, thin
from regression_explorer.pages.explore.cloud import CROWD, LARGE_GRID
from regression_explorer.stats.centring import Floats, Span

TYPE_SIZE = 15
ZOOM = 1.5


def roomy(usual: Span, *values: ArrayLike) -> Span:
    """The usual span while it holds the values. Otherwise a wider one, by steps, so that it seldom moves."""
    middle, half = sum(usual) / 2, (usual[1] - usual[0]) / 2
    needed = max(abs(end - middle) for end in extent(*values) or usual)
    if needed <= half:
        return usual
    half *= ZOOM ** math.ceil(math.log(needed / half, ZOOM))
    return middle - half, middle + half


def large_figure(traces: list[Trace], x: Axis, y: Axis, description: str, stage: object = "") -> Figure:
    return with_large_axes(figure(traces, x, y, description, stage=str(stage)))


def with_large_axes(drawn: Figure) -> Figure:
    layout = drawn["layout"]
    for font in (layout["font"], layout["xaxis"]["title"]["font"], layout["yaxis"]["title"]["font"]):
        font["size"] = TYPE_SIZE
    layout["margin"] |= {"l": 64, "b": 48}
    # With more, Plotly slants long numbers to fit them in.
    layout["xaxis"]["nticks"] = 6
    return drawn


def strip_figure(traces: list[Trace], x: Axis, description: str, top: float = 1) -> Figure:
    """A small plot along one axis. Heights run from 0 to `top`, and have no scale."""
    drawn = figure(traces, x, Axis("", (0, top), {}), description)
    drawn["layout"]["margin"] |= {"l": 16, "t": 4, "b": 42 if x.title else 26}
    return with_few_ticks(drawn) if _has_long_ticks(x.span) else drawn


def _has_long_ticks(span: Span) -> bool:
    return span[1] - span[0] < 0.01 or max(map(abs, span)) > 1e5


def with_few_ticks(drawn: Figure) -> Figure:
    """For a narrow plot. Asked for three ticks, Plotly may give one, and left alone it crowds long ones."""
    axis = drawn["layout"]["xaxis"]
    low, high = axis["range"]
    most, power = 3 if _has_long_ticks((low, high)) else 4, math.floor(math.log10(high - low)) - 1
    # No step is over twice the one before, so two ticks at least are left.
    steps = (size * 10.0**power for size in (1, 2, 4, 5, 10, 20, 40))
    step = next(one for one in steps if math.floor(high / one) - math.ceil(low / one) < most)
    axis |= {"tick0": 0, "dtick": step}
    return drawn


def without_axes(drawn: Figure) -> Figure:
    """The marks alone, filling the plot's whole element."""
    layout = drawn["layout"]
    axes = {name: {"range": layout[name]["range"], "visible": False} for name in ("xaxis", "yaxis")}
    return {"data": drawn["data"], "layout": layout | axes | {"margin": dict.fromkeys("lrtb", 0)}}


def tag(
    x: float, y: float, words: str, paint: str = "ink", position: str = "top center", **more: Any
) -> Trace:
    more.setdefault("size", TYPE_SIZE)
    return labels(x, y, [words], paint, position, **more)


def cloud(
    x: Floats, y: Floats, spans: tuple[Span, Span], paint: str = "point", *, n: int = 0, **style: Any
) -> Trace:
    """Points, thinned where there are many. `n` counts all the plot's points, where these are only some."""
    n = n or len(x)
    opacity: ArrayLike = 0.85 if n <= CROWD else 0.7
    if n > DRAW_ALL:
        shown, opacity = thin(x, y, *spans, LARGE_GRID)
        x, y = x[shown], y[shown]
    size = float(np.interp(n, [60, CROWD, DRAW_ALL], [11, 8.5, 6.5]))
    size *= 1 if style.get("symbol", "circle") == "circle" else 1.3
    return dots(x, y, paint, size, opacity=opacity, outline=1 if n <= CROWD else 0, **style)


def segments(x: ArrayLike, y: ArrayLike, paint: str, width: float = 1, **more: Any) -> Trace:
    """A separate line for each row of `x` and `y`, which broadcast."""
    xs, ys = (np.pad(v, ((0, 0), (0, 1)), constant_values=np.nan) for v in _rows(x, y))
    return line(xs.ravel(), ys.ravel(), paint, width, **more)


def _rows(x: ArrayLike, y: ArrayLike) -> tuple[Floats, ...]:
    return np.broadcast_arrays(np.atleast_2d(x).astype(float), np.atleast_2d(y).astype(float))


def interval(span: Span, centre: float, height: float, words: str, paint: str) -> list[Trace]:
    """A named interval, lying level on a strip."""
    return [
        line(span, [height, height], paint, 9),
        # A dot would hide a short interval.
        stems(centre, height - 0.07, height + 0.07, paint, 2),
        tag(centre, height, words, paint, size=14, clear=16, pin=True),
    ]


def preview(drawn: Figure) -> Figure:
    """A lesson's own plot, without its words and with smaller marks."""
    traces = [
        trace | {"marker": trace["marker"] | {"size": 0.7 * trace["marker"]["size"]}}
        if "marker" in trace
        else trace
        for trace in drawn["data"]
        if "text" not in trace
    ]
    return without_axes({"data": traces, "layout": drawn["layout"]})
