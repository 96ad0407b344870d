"""Many samples at once: their lines, their slopes and their intervals."""

import numpy as np
from numpy.typing import NDArray

from regression_explorer.components.plots.axes import Axis
from regression_explorer.components.plots.marks import Figure, band, boxes, line
from regression_explorer.components.text.numbers import trimmed
from regression_explorer.datasets.phrases import counted
from regression_explorer.lessons.drawing import cloud, interval, large_figure, segments, strip_figure, tag
from regression_explorer.stats.centring import Floats, Span
from regression_explorer.stats.histogram import bars_about, normal_counts
from regression_explorer.stats.simulation import Samples

MOST_LINES = 120
"""More would cost frames, and merge into the shading that stands for all of them."""
MOST_INTERVALS = 40
BINS_PER_SD = 3


def lines_figure(samples: Samples, x: Axis, y: Axis, reference: Floats, words: str) -> Figure:
    """The newest sample over the pile of lines. `reference` is a line's heights at the ends of the axis."""
    places = np.linspace(*x.span, 21)
    heights = samples.at(places)
    traces = []
    if len(samples) > MOST_LINES:
        traces.append(band(places, np.fmin.reduce(heights), np.fmax.reduce(heights)))
    traces += [
        segments(x.span, heights[-MOST_LINES:-1, [0, -1]], "point")
        | {"opacity": 0.5 if len(samples) < 30 else 0.25},
        cloud(samples.x[-1], samples.y[-1], (x.span, y.span)),
        line(x.span, reference, "ink", 3, dash="dash"),
        line(x.span, heights[-1, [0, -1]], "link", 3.5),
    ]
    above = heights[-1, 2] > np.interp(places[2], x.span, reference)
    traces.append(
        tag(places[2], heights[-1, 2], "this draw", "link", _side(above), clear=16, pin=True, slides=True)
    )
    at = float(np.interp(places[-3], x.span, reference))
    traces.append(
        tag(places[-3], at, words, "ink", _side(not heights[-1, -3] > at), clear=16, pin=True, slides=True)
    )
    description = f"The lines of {counted(len(samples), 'draw')}, around the {words}."
    ends = heights[:, [0, -1]]
    if beyond := int(np.count_nonzero(((ends < y.span[0]) | (ends > y.span[1])).any(axis=1))):
        # One steep line can be any number of times higher than the data, which would be flattened to fit it.
        off = f"{counted(beyond, 'line')} partly off the scale"
        traces.append(tag(x.span[0], y.span[1], off, "muted", "bottom right", size=14))
        description += f" {off}."
    return large_figure(traces, x, y, description)


def _side(above: bool) -> str:
    return "top center" if above else "bottom center"


def slopes_figure(
    slopes: Floats, axis: Axis, centre: float, sd: float, mark: float, words: str, *, theory: bool
) -> Figure:
    """A histogram with a named line at `mark`. `theory` adds the normal curve with this centre and SD."""
    width = sd / BINS_PER_SD
    middles, counts = bars_about(slopes, centre, width)
    z = np.linspace(-4, 4, 65)
    expected = normal_counts(z, len(slopes), 1 / BINS_PER_SD)
    peak = expected.max()
    scale = max(1.15 * peak, counts.max(initial=0), 4)
    curve = expected / scale
    traces = [boxes(middles - width / 2, middles + width / 2, 0, counts / scale, "bar")]
    if theory and peak > 1:
        # The curve is often in the very middle, where rounding must not choose the side.
        is_room_left = mark > centre or centre > sum(axis.span) / 2 + width / 100
        side, place = ("top left", 24) if is_room_left else ("top right", 40)
        traces.append(line(centre + sd * z, curve, "smoother", 2.5))
        traces.append(tag(centre + sd * z[place], curve[place], "theory", "smoother", side, size=14))
    traces.append(line([mark, mark], [0, 1.02], "ink", 2, dash="dash"))
    traces.append(tag(mark, 1.02, f"{words}: {trimmed(mark, 3)}", size=14, clear=0))
    if beyond := np.count_nonzero((slopes < axis.span[0]) | (slopes > axis.span[1])):
        traces.append(tag(axis.span[0], 0.85, f"{beyond:,} off the scale", "muted", "middle right", size=14))
    return strip_figure(traces, axis, f"Histogram of {counted(len(slopes), 'slope')}.", 1.2)


def compared_figure(intervals: dict[str, Span], axis: Axis) -> Figure:
    """Two named intervals, one above the other. One that is not yet known has NaN for its ends."""
    traces, said = [line([0, 0], [0, 1], "muted", 1)] if axis.span[0] <= 0 <= axis.span[1] else [], []
    for (words, span), height, paint in zip(intervals.items(), (0.62, 0.2), ("ink", "point"), strict=True):
        if np.isnan(span).any():
            traces.append(tag(sum(axis.span) / 2, height, f"{words}: ?", paint, size=14))
        else:
            traces += interval(span, sum(span) / 2, height, words, paint)
            said.append(f"{words}: {trimmed(span[0], 3)} to {trimmed(span[1], 3)}.")
    return strip_figure(traces, axis, " ".join(["Intervals for the slope.", *said]))


def intervals_figure(ends: Floats, hits: NDArray[np.bool_], axis: Axis, truth: float) -> Figure:
    """The newest is on top. One that misses is thicker, as well as another colour."""
    rows = max(len(ends), 10)
    heights = (rows - 0.5 - np.arange(len(ends))[::-1, None]) / rows
    width = 3 if rows <= 20 else 1.5
    traces = [
        segments(ends[hits], heights[hits], "point", width),
        segments(ends[~hits], heights[~hits], "accent", width + 2),
        line([truth, truth], [0, 1], "ink", 2, dash="dash"),
    ]
    for (left, right), (height,) in zip(ends[~hits][-1:], heights[~hits][-1:], strict=True):
        at, side = (left, "middle left") if right < truth else (right, "middle right")
        traces.append(tag(at, height, "missed", "accent", side, size=13, pin=True))
    description = (
        f"The last {counted(len(ends), 'interval')}, with {np.count_nonzero(~hits)} marked as missed."
    )
    return strip_figure(traces, axis, description)
