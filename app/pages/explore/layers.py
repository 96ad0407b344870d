"""The scatter's optional layers, from the Show menu."""

import math

import numpy as np

from regression_explorer.components.plots.marks import (
    Trace,
    band,
    boxes,
    dots,
    group_style,
    labels,
    line,
)
from regression_explorer.components.text.numbers import level_name, number, trimmed
from regression_explorer.components.text.quantities import estimate
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.picture import CURVE_POINTS, Picture
from regression_explorer.model.variable import Variable
from regression_explorer.pages.explore.lines import MEAN_REACH
from regression_explorer.stats.centring import Floats, Span, centre
from regression_explorer.stats.diagnostics import largest, smooth
from regression_explorer.stats.influence import height_for_shift, pivot, slope_shift

MOST_SQUARES = 100
NAMED_CURVES = 2


def offered(picture: Picture) -> dict[str, bool]:
    """The options whose layers would mislead on some pictures, and whether this is free of that."""
    scene = picture.scene
    scales = scene.x.scale, scene.y.scale
    return {
        "residual_lines": picture.fitted_on_line,
        # On the original axes they are not the squares that were made least.
        "squares": picture.fitted_on_line and not (picture.original and scene.y.is_curved),
        "smoother": not scene.x.levels,
        # A new point would move every z-score, and has no one group.
        "influence_map": scene.fit.by_term.has_slope
        and not (scene.model.by or "z" in scales or (picture.original and any(scales))),
    }


def beneath(picture: Picture, options: ExploreOptions, shape: float) -> list[Trace]:
    """Shading, which needs a line and goes under the points."""
    allowed, kept = offered(picture), picture.kept
    traces = _influence_map(picture) if options.influence_map and allowed["influence_map"] else []
    if not options.numbers:
        traces = [trace for trace in traces if "text" not in trace]
    if picture.scene.fit.by_model.has_spread and (options.single_band or options.mean_band):
        traces += _bands(picture, options)
    if options.squares and allowed["squares"]:
        traces.append(squares(kept.x, kept.y, picture.fitted, picture.x_span, picture.y_span, shape))
    return traces


def above(picture: Picture, options: ExploreOptions) -> list[Trace]:
    traces = _means(picture, numbers=options.numbers) if options.means and len(picture.kept) else []
    if options.smoother and offered(picture)["smoother"]:
        xs, ys = smooth(picture.scene.kept.x, picture.scaled_y)
        xs, ys = picture.across(xs), picture.up(ys)
        named = labels(xs[:1], ys[:1], ["smoother"] * xs[:1].size, "smoother", "top right", slides=True)
        traces += [line(xs, ys, "smoother", 2), named]
    return traces


def _bands(picture: Picture, options: ExploreOptions) -> list[Trace]:
    """Round each of the model's lines, with the last one's named."""
    scene = picture.scene
    robust = scene.model.se != "classical"
    curves = scene.group_curves if scene.has_group_lines else []
    parts = [(curve.fit, picture.in_reach(curve.x_range), group_style(curve.code)[0]) for curve in curves]
    traces, names = [], {}
    for fit, span, paint in parts or [(scene.fit, picture.reach, "band")]:
        xs = picture.along(span, curved=True)
        at = picture.band(fit, xs, options.level)
        kinds = [
            (options.single_band, at.single_low, at.single_high, "one new case", "classical", 0.25),
            (options.mean_band, at.mean_low, at.mean_high, "the mean", scene.model.se.upper(), 0.75),
        ]
        for shown, low, high, words, errors, share in kinds:
            if not shown:
                continue
            place, reach = int(share * len(xs)), MEAN_REACH / (3 if parts else 1)
            shading = (
                boxes(xs - reach, xs + reach, low, high, paint)
                if scene.x.levels
                else band(xs, low, high, paint)
            )
            traces.append(shading | {"opacity": 0.14} if parts else shading)
            named = f"{level_name(options.level)} for {words}{f' ({errors})' * robust}"
            names[words] = labels(xs[place], high[place], [named], "link", "top left")
    return [*traces, *names.values()]


def squares(
    x: Floats, y: Floats, heights: Floats, x_span: Span, y_span: Span, shape: float, rising: bool = False
) -> Trace:
    """A square on each of the largest residuals from a line with these heights.

    They are square on the screen, whatever the axes' units, and lie on the side away from the line,
    or from any `rising` line. They keep their rows' order, so that each can ease into its next size.
    """
    rising = rising or x.size == 0 or bool(heights[np.argmax(x)] >= heights[np.argmin(x)])
    which = np.sort(largest(np.abs(y - heights), MOST_SQUARES))
    x, y, heights = x[which], y[which], heights[which]
    x_per_y = np.ptp(x_span) / np.ptp(y_span) / shape
    return boxes(x, x - (y - heights) * x_per_y * (1 if rising else -1), y, heights, "square", edge="stem")


def _means(picture: Picture, *, numbers: bool) -> list[Trace]:
    """On the model's scales, where a straight line on x alone passes through them."""
    scene, (left, right), (bottom, top) = picture.scene, picture.x_span, picture.y_span
    mean_x, mean_y = centre(scene.kept.x).mean, centre(picture.scaled_y).mean
    x = np.nan if scene.x.levels else picture.across(np.array([mean_x]))[0]
    y = picture.up(np.array([mean_y]))[0]
    words = [
        "" if scene.x.levels else _mean_words(scene.x, "x", mean_x, numbers=numbers),
        _mean_words(scene.y, "adjusted y" if picture.is_adjusted else "y", mean_y, numbers=numbers),
    ]
    return [
        line([x, x, np.nan, left, right], [bottom, top, np.nan, y, y], "muted", 1, dash="dash"),
        dots(x, y, "ink", 13, symbol="diamond-open", outline=2),
        labels([x, left], [bottom, y], words, "muted", "top right"),
    ]


def _mean_words(variable: Variable, letter: str, mean: float, *, numbers: bool) -> str:
    name = f"mean of {variable.scale}({letter})" if variable.is_curved else f"mean {letter}"
    if not numbers:
        return name
    value = estimate(variable, variable.unscaled(mean))
    return f"{name} = {number(mean)}, at {letter} = {value}" if variable.is_curved else f"{name} = {value}"


def _influence_map(picture: Picture) -> list[Trace]:
    """Bands between the curves on which one new point would move the slope by the same amount."""
    fit, (bottom, top) = picture.scene.fit, picture.y_span
    corners = np.meshgrid(picture.reach, picture.y_span)
    most = float(np.max(np.abs(slope_shift(fit, *corners))))
    if not most > 0:
        return []
    decade = 10.0 ** math.floor(math.log10(most) - 2)
    ladder = np.outer(decade * 10.0 ** np.arange(3), [1, 2, 5]).ravel()
    shifts = ladder[ladder < 0.8 * most][-4:]
    middle = pivot(fit, picture.reach)

    traces = []
    for end, side in zip(picture.reach, (-1, 1), strict=True):
        if (end - middle) * side <= 0:
            continue
        # The curves shoot off near the pivot, so the points crowd there.
        xs = middle + (end - middle) * np.linspace(0.05, 1, CURVE_POINTS // 2) ** 2
        for sign, paint in ((1, "rise"), (-1, "fall")):
            edges = np.append(sign * shifts, sign * most * 1e6)
            heights = np.array([height_for_shift(fit, xs, shift) for shift in edges])
            drawn = np.clip(heights, 2 * bottom - top, 2 * top - bottom)
            for step, shift in enumerate(edges[:-1]):
                traces.append(band(xs, drawn[step], drawn[step + 1], paint) | {"opacity": 0.25 * (step + 1)})
                # The innermost curves run close beside the line, where names would cover it and the points.
                if step < len(shifts) - NAMED_CURVES:
                    continue
                words = f"slope {'+' if sign > 0 else '−'}{trimmed(abs(shift), 1)}"
                position = f"middle {'left' if side > 0 else 'right'}"
                last = np.flatnonzero((heights[step, :-1] > bottom) & (heights[step, :-1] < top))[-1:]
                traces.append(
                    labels(xs[last], heights[step, last], [words] * last.size, "muted", position, size=11)
                )
    return traces
