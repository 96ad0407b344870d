"""Plotly traces as plain dicts, in the subset that the browser's painter draws.

Colours are names of variables in assets/css/theme.css. Pass `swing=True` for a trace that eases into a new
stage, `pin=True` for marks that stop at the plot's edge, and `handle={"x": path}` for one to be dragged.
"""

import html
from collections.abc import Iterable
from typing import Any, TypedDict

import numpy as np
from numpy.typing import ArrayLike

Trace = dict[str, Any]


class Figure(TypedDict):
    data: list[Trace]
    layout: dict[str, Any]


GROUP_COLOURS = 7
GROUP_SYMBOLS = ("circle", "triangle-up", "triangle-down")


def colour(name: str) -> str:
    return f"var(--{name})"


def group_style(code: int) -> tuple[str, str]:
    """The colour and symbol of a category's level. A row with no level has code -1."""
    if code < 0:
        return "faint", "circle"
    return f"group-{code % GROUP_COLOURS}", GROUP_SYMBOLS[code % len(GROUP_SYMBOLS)]


def escape(words: str) -> str:
    """Plotly reads text as HTML."""
    return html.escape(words, quote=False)


def _trace(mode: str, x: ArrayLike, y: ArrayLike, uid: str, meta: dict[str, Any], **style: Any) -> Trace:
    xs, ys = np.array(x, dtype=np.float64, ndmin=1), np.array(y, dtype=np.float64, ndmin=1)
    trace = {"type": "scatter", "mode": mode, "x": xs, "y": ys, "meta": meta, **style}
    return trace | {"uid": uid} if uid else trace


def dots(
    x: ArrayLike,
    y: ArrayLike,
    paint: str = "point",
    size: float = 10,
    *,
    symbol: str = "circle",
    opacity: ArrayLike = 1.0,
    outline: float = 1,
    rows: ArrayLike | None = None,
    uid: str = "",
    **meta: Any,
) -> Trace:
    """Markers. `rows` gives each its row number, so that it can be picked."""
    line = {"color": colour("card"), "width": outline}
    marker = {"color": colour(paint), "size": size, "symbol": symbol, "opacity": opacity, "line": line}
    trace = _trace("markers", x, y, uid, meta, marker=marker)
    return trace if rows is None else trace | {"customdata": np.array(rows, ndmin=1)}


def line(
    x: ArrayLike,
    y: ArrayLike,
    paint: str = "ink",
    width: float = 1.5,
    *,
    dash: str = "solid",
    uid: str = "",
    **meta: Any,
) -> Trace:
    """A line, broken at each NaN. `dash` is "solid", "dash" or "dot"."""
    return _trace("lines", x, y, uid, meta, line={"color": colour(paint), "width": width, "dash": dash})


def _runs(*corners: ArrayLike) -> np.ndarray:
    """The first of each corner, a NaN, the second of each, a NaN, and so on."""
    runs = np.full((np.broadcast(*corners).size, len(corners) + 1), np.nan)
    for place, corner in enumerate(corners):
        runs[:, place] = corner
    return runs.ravel()


def stems(x: ArrayLike, start: ArrayLike, end: ArrayLike, paint: str, width: float = 1, **more: Any) -> Trace:
    """An upright segment at each x."""
    return line(_runs(x, x), _runs(start, end), paint, width, **more)


def rungs(start: ArrayLike, end: ArrayLike, y: ArrayLike, paint: str, width: float = 1, **more: Any) -> Trace:
    """A level segment at each y."""
    return line(_runs(start, end), _runs(y, y), paint, width, **more)


def area(x: ArrayLike, y: ArrayLike, paint: str, *, edge: str = "", uid: str = "", **meta: Any) -> Trace:
    """Filled polygons, parted by NaNs."""
    outline = {"color": colour(edge or paint), "width": 1 if edge else 0}
    return _trace("lines", x, y, uid, meta, fill="toself", fillcolor=colour(paint), line=outline)


def band(x: ArrayLike, low: ArrayLike, high: ArrayLike, paint: str = "band", **more: Any) -> Trace:
    """The area between two curves."""
    xs, lows, highs = np.broadcast_arrays(x, low, high)
    return area(np.concatenate([xs, xs[::-1]]), np.concatenate([lows, highs[::-1]]), paint, **more)


def boxes(
    left: ArrayLike, right: ArrayLike, bottom: ArrayLike, top: ArrayLike, paint: str, **more: Any
) -> Trace:
    left, right, bottom, top = np.broadcast_arrays(left, right, bottom, top)
    return area(_runs(left, right, right, left), _runs(bottom, bottom, top, top), paint, **more)


def labels(
    x: ArrayLike,
    y: ArrayLike,
    words: Iterable[str],
    paint: str = "muted",
    position: str = "top center",
    *,
    size: float = 12,
    clear: float = 6,
    rows: ArrayLike | None = None,
    uid: str = "",
    **meta: Any,
) -> Trace:
    """Text beside places, `clear` of a marker that wide. With `rows`, a label follows a held point.

    With `slides=True`, it names the line of its own colour on which it stands, and moves along that to keep
    clear of the marks.
    """
    trace = _trace(
        "markers+text",
        x,
        y,
        uid,
        meta,
        text=[escape(one) for one in words],
        textposition=position,
        textfont={"color": colour(paint), "size": size, "weight": 600},
        # Plotly sets text apart from its place only by a marker's size.
        marker={"color": colour(paint), "size": clear, "opacity": 0},
    )
    return trace if rows is None else trace | {"customdata": np.array(rows, ndmin=1)}
