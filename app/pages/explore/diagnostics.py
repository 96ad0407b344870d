"""The three small plots beside the scatter: residuals, normality and influence."""

from functools import lru_cache

import numpy as np

from regression_explorer.components.plots.axes import Axis, axis_for, figure, padded, steady_span
from regression_explorer.components.plots.marks import Figure, Trace, band, boxes, labels, line, stems
from regression_explorer.components.plots.thinning import DRAW_ALL
from regression_explorer.components.text.numbers import number
from regression_explorer.datasets.phrases import counted
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.picture import Picture
from regression_explorer.model.scene import Scene
from regression_explorer.model.screen import Focus
from regression_explorer.pages.explore.cloud import Cloud
from regression_explorer.pages.explore.hiding import waits_for
from regression_explorer.stats.centring import Floats, Indices
from regression_explorer.stats.diagnostics import largest, normal_quantiles, qq_band, qq_quantiles, smooth
from regression_explorer.stats.histogram import histogram
from regression_explorer.stats.influence import cook_contour, cook_cutoff

MOST_SPIKES = 300
MOST_NAMED = 4
MOST_TICKS = 5
COOK_CONTOURS = (0.5, 1.0)
CONTOURS_NAMED = ((0.55, 1), (0.82, -1), (0.88, 1))
"""From 4/n up: how far across, and on which side of 0. Names that met would be moved off their curves."""


def residual_figure(scene: Scene, options: ExploreOptions, focus: Focus) -> Figure:
    fit = scene.fit
    unit = f" ({words})" if (words := scene.y.scale or scene.y.unit) else ""
    if options.residuals_against == "fitted":
        x = fit.by_row.fitted
        x_axis = axis_for(scene.y, steady_span(x), "Fitted value", most=MOST_TICKS)
    elif options.residuals_against == "x":
        x, x_axis = Picture(scene).kept.x, axis_for(scene.x, scene.x_span, most=MOST_TICKS)
    else:
        x, x_axis = scene.kept.rows.astype(float), _row_axis(scene)
    raw = options.residual_scale == "raw"
    y = fit.by_row.residuals if raw else fit.by_row.standardized
    y_axis = Axis(f"Residual{unit}" if raw else "Standardized", steady_span(y, 0.0), zero_line=True)

    traces = Cloud(scene, x, y, (x_axis.span, y_axis.span)).traces(focus)
    if options.smoother and not (scene.x.levels and options.residuals_against == "x"):
        traces.append(line(*smooth(x, y), "smoother", 2))
    description = f"Residuals against {x_axis.title}.{_extremes(scene, options, y)}"
    return figure(traces, x_axis, y_axis, description, small=True)


def normality_figure(scene: Scene, options: ExploreOptions, focus: Focus) -> Figure:
    return (_qq_figure if options.normality_plot == "qq" else _histogram_figure)(scene, options, focus)


def influence_figure(scene: Scene, options: ExploreOptions, focus: Focus) -> Figure:
    return (_cook_figure if options.influence_plot == "row" else _leverage_figure)(scene, focus)


def _row_axis(scene: Scene) -> Axis:
    rows = scene.visible.rows
    return Axis("Row", padded((rows[0] - 0.5, rows[-1] + 0.5), 0.02) if rows.size else (0, 10))


def _extremes(scene: Scene, options: ExploreOptions, values: Floats) -> str:
    if not scene.fit.by_model.has_spread:
        return ""
    low, high = values.argmin(), values.argmax()
    if np.isnan(values[low]):
        if np.isnan(values).all():
            return ""
        low, high = np.nanargmin(values), np.nanargmax(values)
    told = not waits_for(options, "residual")
    highest, lowest = (
        scene.name(scene.kept.rows[end]) + f" at {number(values[end], 3)}" * told for end in (high, low)
    )
    return f" The highest is {highest}; the lowest is {lowest}."


@lru_cache(maxsize=4)
def _qq_guides(n: int, level: float) -> tuple[Floats, Axis, list[Trace]]:
    """What depends only on n, and so holds still through a drag."""
    quantiles = normal_quantiles(n)
    axis = Axis("Normal quantile", steady_span(quantiles, [-1.0, 1.0]))
    if not n:
        return quantiles, axis, []
    places = np.linspace(quantiles[0], quantiles[-1], 40)
    return (
        quantiles,
        axis,
        [band(places, *qq_band(places, n, level)), line(axis.span, axis.span, "muted", 1.25)],
    )


def _qq_figure(scene: Scene, options: ExploreOptions, focus: Focus) -> Figure:
    y = scene.fit.by_row.standardized
    known = int(np.count_nonzero(~np.isnan(y)))
    quantiles, x_axis, guides = _qq_guides(known, options.level)
    # Among many rows, the order of ties cannot be seen, and costs time.
    x = qq_quantiles(y, ties_in_order=y.size <= DRAW_ALL)
    y_axis = Axis("Standardized", steady_span(y, quantiles[:1], quantiles[-1:], [-2.0, 2.0]))
    traces = guides + Cloud(scene, x, y, (x_axis.span, y_axis.span)).traces(focus)
    description = f"Normal QQ plot of the standardized residuals.{_extremes(scene, options, y)}"
    return figure(traces, x_axis, y_axis, description, small=True)


def _histogram_figure(scene: Scene, options: ExploreOptions, focus: Focus) -> Figure:
    raw = options.residual_scale == "raw"
    values = scene.fit.by_row.residuals if raw else scene.fit.by_row.standardized
    edges, counts = histogram(values[np.isfinite(values)])
    y_axis = Axis("Rows", (0, steady_span(counts, [0.0, 4.0])[1]))
    traces = [boxes(edges[:-1], edges[1:], 0, counts, "bar", edge="card")] if counts.size else []
    for rows, paint in (([scene.outlier or 0], "accent"), (focus.rows, "ink")):
        traces.append(stems(values[scene.kept.find(rows)], *y_axis.span, paint, 2))
    x_axis = Axis("Residual" if raw else "Standardized residual", steady_span(edges))
    return figure(
        traces, x_axis, y_axis, f"Histogram of the residuals.{_extremes(scene, options, values)}", small=True
    )


def _standing_out(scene: Scene) -> Indices:
    """The flagged rows to name. Beside a giant, the others' names would only crowd the axis."""
    top = scene.flagged[:MOST_NAMED]
    distances = scene.fit.by_row.cooks_d[top]
    return np.extract(distances >= 0.1 * distances.max(initial=0), top)


def _flagged_words(scene: Scene) -> str:
    top = ", ".join(scene.name(row) for row in scene.kept.rows[scene.flagged[:MOST_NAMED]])
    return f" {counted(scene.flagged.size, 'row')} above 4/n{f', led by {top}' if top else ''}."


def _cook_figure(scene: Scene, focus: Focus) -> Figure:
    fit = scene.fit
    x, y = scene.kept.rows.astype(float), fit.by_row.cooks_d
    cutoff = cook_cutoff(fit.by_model.n) if fit.by_model.has_spread else np.nan
    top = steady_span(y, [0.0, 1.3 * cutoff])[1] * 1.1
    x_axis, y_axis = _row_axis(scene), Axis("Cook’s distance", (-0.04 * top, top), zero_line=True)
    cloud = Cloud(scene, x, y, (x_axis.span, y_axis.span))
    cloud.size *= 0.75
    spikes = largest(y, MOST_SPIKES)
    traces = [
        stems(x[spikes], 0, y[spikes], "point"),
        stems(x[cloud.outlier], 0, y[cloud.outlier], "accent", 2),
        line(x_axis.span, [cutoff, cutoff], "muted", 1, dash="dash"),
        *cloud.traces(focus),
        labels(x_axis.span[0], cutoff, ["4/n"], "muted", "top right", size=11),
        cloud.names(_standing_out(scene), "ink"),
    ]
    return figure(traces, x_axis, y_axis, f"Cook’s distance by row.{_flagged_words(scene)}", small=True)


def _leverage_figure(scene: Scene, focus: Focus) -> Figure:
    fit = scene.fit
    x, y = fit.by_row.leverage, fit.by_row.standardized
    x_axis = Axis("Leverage", (0, steady_span(x, [0.0, 0.0 if fit.by_model.has_line else 1.0])[1]))
    y_axis = Axis("Standardized", steady_span(y, [-3.0, 3.0]), zero_line=True)
    traces = []
    if fit.by_model.has_spread:
        # Drawn all the way, since the axes may be those of an earlier frame.
        leverage = np.geomspace(0.2 / fit.by_model.n, 0.999, 80)
        contours = {cook_cutoff(fit.by_model.n): "4/n"} | {
            distance: f"D = {distance:g}" for distance in COOK_CONTOURS
        }
        # With four rows or eight, 4/n is one of the others.
        for (distance, words), (share, named_side) in zip(contours.items(), CONTOURS_NAMED, strict=False):
            height = cook_contour(distance, leverage, fit.by_model.n_terms)
            traces += [line(leverage, side * height, "muted", 1, dash="dash") for side in (1, -1)]
            named_at = min(share * x_axis.span[1], 0.999)
            at = named_side * cook_contour(distance, np.array([named_at]), fit.by_model.n_terms)
            traces.append(labels(named_at, at, [words], "muted", "middle center", size=11, clear=0))
    cloud = Cloud(scene, x, y, (x_axis.span, y_axis.span))
    traces += [*cloud.traces(focus), cloud.names(_standing_out(scene), "ink")]
    description = (
        f"Standardized residual against leverage, with Cook’s distance contours.{_flagged_words(scene)}"
    )
    return figure(traces, x_axis, y_axis, description, small=True)
