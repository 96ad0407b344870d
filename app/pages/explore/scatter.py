"""The main plot: the points, the least-squares fit, and the fit that it is compared with."""

import numpy as np

from regression_explorer.components.plots.axes import axis_for, figure
from regression_explorer.components.plots.marks import Figure, Trace, dots, stems
from regression_explorer.components.plots.thinning import DRAW_ALL, thin
from regression_explorer.components.text.equations import equation
from regression_explorer.components.text.steps import named
from regression_explorer.datasets.phrases import counted
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.picture import Picture
from regression_explorer.model.screen import Focus
from regression_explorer.pages.explore import layers
from regression_explorer.pages.explore.cloud import CROWD, SMALL_GRID, Cloud, names, rings
from regression_explorer.pages.explore.hiding import waits_for
from regression_explorer.pages.explore.lines import compared_lines, fitted_lines, group_names
from regression_explorer.pages.explore.prediction import prediction_marks

MOST_NAMED = 10


def scatter_figure(picture: Picture, options: ExploreOptions, focus: Focus, shape: float = 1.8) -> Figure:
    """`shape` is the plot area's width over its height."""
    scene, fit = picture.scene, picture.scene.fit
    cloud = Cloud(scene, picture.kept.x, picture.kept.y, (picture.x_span, picture.y_span), small=False)
    lined = options.line and fit.by_model.has_line
    pointed = sorted(row for row in focus.rows if row != scene.outlier)
    traces: list[Trace] = []
    if lined:
        traces += layers.beneath(picture, options, shape)
        every = options.residual_lines and layers.offered(picture)["residual_lines"]
        traces += _residual_lines(picture, cloud, pointed, every=every)
    lines = compared_lines(picture) if options.line else []
    lines += fitted_lines(picture, numbers=options.numbers) if lined else group_names(picture)
    lines += layers.above(picture, options)
    left_out = _left_out(picture, focus, cloud.size)
    # A few points look best on top of the lines, but a crowd would bury them.
    traces += [*cloud.loaded_traces(), *lines] if fit.by_model.n > CROWD else [*lines, *cloud.loaded_traces()]
    traces += left_out + cloud.special_traces(focus)
    if lined and options.tab == "predict" and not waits_for(options, "predict"):
        traces += prediction_marks(picture, options.level)
    if cloud.outlier.size:
        traces.append(names(scene, picture.kept.take(cloud.outlier), "accent", 28))
    if pointed:
        in_focus = picture.of(scene.visible.take(scene.visible.find(pointed)))
        traces.append(names(scene, in_focus, "ink", cloud.size + 10))

    y_title = f"Adjusted {named(scene.y)}" if picture.is_adjusted else scene.y.words
    description = f"Scatter plot of {y_title} against {scene.x.words}, {counted(fit.by_model.n, 'point')}."
    if lined and options.numbers:
        description += f" Least-squares line: {equation(fit, scene.x, scene.y)}."
    if not options.line:
        description += " The line is hidden."
    stage = f"{scene.comparison} {len(scene.left_out)} {options.placement}"
    x_axis, y_axis = axis_for(picture.x, picture.x_span), axis_for(picture.y, picture.y_span, y_title)
    drawn = figure(traces, x_axis, y_axis, description, stage=stage)
    drawn["layout"]["meta"]["mapping"] = picture.mapping
    return drawn


def _residual_lines(picture: Picture, cloud: Cloud, pointed: list[int], *, every: bool) -> list[Trace]:
    kept = picture.kept
    in_focus = kept.find(pointed)
    kinds = [
        (np.sort(cloud.drawn) if every else cloud.drawn[:0], "stem", 1.0),
        (cloud.outlier, "accent", 1.5),
        (in_focus, "ink", 1.5),
    ]
    traces = [
        stems(
            kept.x[which],
            kept.y[which],
            picture.fitted[which],
            paint,
            width,
            uid=f"{paint}-stems",
            swing=True,
        )
        for which, paint, width in kinds
        if which.size
    ]
    if in_focus.size and not picture.fitted_on_line:
        traces.append(dots(kept.x[in_focus], picture.fitted[in_focus], "ink", 9, symbol="diamond"))
    return traces


def _left_out(picture: Picture, focus: Focus, size: float) -> list[Trace]:
    if not len(picture.scene.left_out):
        return []
    out = shown = picture.of(picture.scene.left_out)
    if len(out) > DRAW_ALL:
        shown = out.take(thin(out.x, out.y, picture.x_span, picture.y_span, SMALL_GRID)[0])
    traces = [dots(shown.x, shown.y, "accent", size, symbol="circle-open", outline=1.5, rows=shown.rows)]
    if len(out) <= MOST_NAMED:
        unfocused = out.take(~np.isin(out.rows, focus.rows))
        traces.append(names(picture.scene, unfocused, "accent", size) | {"uid": "left-out-names"})
    return traces + rings(out, focus, size)
