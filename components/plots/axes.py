"""A figure's axes: the part that Plotly itself draws."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regression_explorer.components.plots.marks import Figure, Trace, colour, escape
from regression_explorer.components.plots.ticks import Ticks, curved_ticks, level_ticks, time_ticks, z_ticks
from regression_explorer.datasets.phrases import shortened
from regression_explorer.model.variable import Variable
from regression_explorer.stats.centring import Floats, Span

LONGEST_X_TITLE, LONGEST_Y_TITLE = 60, 42
LONGEST_IN_FULL = 600


@dataclass(frozen=True)
class Axis:
    title: str
    span: Span
    ticks: Ticks | None = None
    """Where plain numbers will not do. Empty for no ticks."""
    zero_line: bool = False


def axis_for(variable: Variable, span: Span, title: str = "", *, most: int = 9) -> Axis:
    """Ticks read as the variable's values do. `title` replaces its words, as for fitted values.

    On a scale there are `most` ticks at most.
    """
    variable = replace(variable, title=title or variable.title)
    width = span[1] - span[0]
    if variable.levels:
        return Axis(variable.words, span, level_ticks(variable))
    if variable.scale:
        ticks = curved_ticks if variable.is_curved else z_ticks
        return Axis(variable.axis_title, span, ticks(variable, span, most))
    if variable.is_duration:
        clock = "h:mm:ss" if variable.in_hours else "m:ss"
        return Axis(f"{variable.words} ({clock})", span, time_ticks(variable, span, 7))
    if variable.is_date and (variable.unit == "day" or width < 3):
        return Axis(variable.words, span, time_ticks(variable, span, 4))
    return Axis(variable.axis_title, span)


def extent(*values: ArrayLike) -> Span | None:
    """The least and greatest of all the values that are not NaN."""
    low, high = math.inf, -math.inf
    for array in map(np.asarray, values):
        if array.size:
            # A NaN compares false, and so is passed over.
            low, high = min(low, np.fmin.reduce(array, None)), max(high, np.fmax.reduce(array, None))
    return (float(low), float(high)) if low <= high else None


def padded(span: Span | None, share: float = 0.05) -> Span:
    """A little wider than `span`, and never of no width."""
    low, high = span or (0.0, 0.0)
    pad = (high - low) * share or abs(low) * 0.1 or 1.0
    pad = max(pad, 1e-14 * abs(low))
    return low - pad, high + pad


def steady_span(*values: ArrayLike) -> Span:
    """Room for the values, rounded outwards so that a small change in them leaves the axis as it is."""
    low, high = padded(extent(*values), 0.04)
    step = 2.0 ** math.floor(math.log2((high - low) / 8))
    return math.floor(low / step) * step, math.ceil(high / step) * step


def _axis(axis: Axis, size: int, longest_title: int) -> dict[str, Any]:
    spec: dict[str, Any] = {
        "title": {
            "text": escape(shortened(axis.title, longest_title)),
            "standoff": 6,
            "font": {"size": size},
        },
        "range": list(axis.span),
        "gridcolor": colour("grid"),
        "zeroline": axis.zero_line,
        "zerolinecolor": colour("muted"),
        "ticklabelstandoff": 4,
        "automargin": True,
        # "20k" and "5μ" are not how a course writes numbers.
        "exponentformat": "power",
        "minexponent": 6,
    }
    low, high = axis.span
    if max(1e6, 100 * (high - low)) < abs(high) < 1e15:
        # Ticks that differ only in their last digits are longer as powers: 1.000000005 times 10 to the 9.
        spec |= {"exponentformat": "none", "nticks": 5}
    if axis.ticks is not None:
        spec |= {"tickvals": list(axis.ticks), "ticktext": [escape(words) for words in axis.ticks.values()]}
    return spec


def figure(
    traces: list[Trace], x: Axis, y: Axis, description: str, *, small: bool = False, stage: str = ""
) -> Figure:
    """`description` is read to people who cannot see the plot. A new `stage` makes `swing` traces ease."""
    size = 12 if small else 13
    margin = {"l": 54, "r": 12, "t": 6, "b": 38} if small else {"l": 60, "r": 16, "t": 8, "b": 44}
    layout = {
        "xaxis": _axis(x, size, LONGEST_X_TITLE),
        # Left to itself, Plotly gives a short axis only two ticks.
        "yaxis": _axis(y, size, LONGEST_Y_TITLE) | ({"nticks": 6} if small else {}),
        "margin": margin,
        "font": {"family": "Inter", "size": size, "color": colour("muted")},
        "paper_bgcolor": colour("card"),
        "plot_bgcolor": colour("card"),
        "showlegend": False,
        "meta": {"description": description, "stage": stage},
    }
    return {"data": [_shortened(trace, x.span, y.span) for trace in traces], "layout": layout}


def _shortened(trace: Trace, x_span: Span, y_span: Span) -> Trace:
    """A crowd's places to a small part of a pixel. The other digits were most of a frame's length."""
    if len(trace["x"]) <= LONGEST_IN_FULL:
        return trace
    return trace | {"x": _to_screen(trace["x"], x_span), "y": _to_screen(trace["y"], y_span)}


def _to_screen(values: Floats, span: Span) -> Floats:
    decimals = 5 - math.floor(math.log10(span[1] - span[0]))
    # Further powers of ten are not exact, so rounding by them would shorten nothing.
    return values.round(decimals) if abs(decimals) <= 22 else values
