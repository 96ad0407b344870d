"""The omitted-variable lesson's plots: the scatter, the slope's intervals and two diagnostics."""

from dataclasses import dataclass

import numpy as np

from regression_explorer.components.plots.axes import Axis, extent, figure, padded, steady_span
from regression_explorer.components.plots.marks import Figure, Trace, dots, group_style, line
from regression_explorer.components.plots.thinning import thin
from regression_explorer.components.text.numbers import number
from regression_explorer.components.ui.frame import Frame
from regression_explorer.lessons.drawing import cloud, interval, large_figure, roomy, strip_figure, tag
from regression_explorer.lessons.lesson import LEVEL
from regression_explorer.pages.explore.cloud import CROWD
from regression_explorer.stats.adjusted import thirds
from regression_explorer.stats.centring import Floats, Span
from regression_explorer.stats.diagnostics import qq_quantiles
from regression_explorer.stats.fit import Fit
from regression_explorer.stats.trial import Trial
from regression_explorer.stats.views import Views

DIAGNOSTIC_GRID = (70, 20)
"""Cells about the size of a mark."""


@dataclass(frozen=True)
class Study:
    fit: Fit
    """Of x alone."""
    z: Floats
    z_name: str
    held: Views
    axes: tuple[Axis, Axis]
    is_simulated: bool = False
    """Then the axes hold still while they can."""
    truth: float | None = None
    """The true slope, where it is to be shown."""
    adjusts: bool = False
    """Whether the reveal takes z's part out of each y, where it would otherwise colour the rows by z."""


def study_frame(study: Study, revealed: bool) -> Frame:
    fit = study.fit
    scaled = (study.held if study.adjusts and revealed else fit).by_row.standardized
    quantiles = qq_quantiles(scaled, ties_in_order=False)
    span = roomy((-4, 4), scaled) if study.is_simulated else steady_span(scaled, quantiles, [-3.0, 3.0])
    diagonal = line(span, span, "muted", 1.25)
    return Frame(
        plots={
            "confounded": _scatter(study, revealed),
            "estimates": _estimates(study, revealed),
            "residuals-by-x": _diagnostic(
                fit.x,
                scaled,
                study.axes[0],
                span,
                line(study.axes[0].span, [0, 0], "muted"),
                "Residuals against x.",
            ),
            "normality": _diagnostic(quantiles, scaled, Axis("", span), span, diagonal, "Normal QQ plot."),
        }
    )


def _diagnostic(x: Floats, y: Floats, axis: Axis, span: Span, guide: Trace, description: str) -> Figure:
    shown = thin(x, y, axis.span, span, DIAGNOSTIC_GRID)[0] if len(x) > CROWD else slice(None)
    marks = dots(x[shown], y[shown], size=5.5 if len(x) <= 150 else 4, opacity=0.75, outline=0)
    drawn = figure([guide, marks], Axis("", axis.span, {}), Axis("", span, {}), description, small=True)
    # Only the pattern matters here, so the room goes to the points.
    drawn["layout"]["margin"] |= {"l": 16, "r": 16, "t": 2, "b": 8}
    return drawn


def _scatter(study: Study, revealed: bool) -> Figure:
    fit, (x_axis, y_axis) = study.fit, study.axes
    spans, ends = (x_axis.span, y_axis.span), np.array(x_axis.span)
    left, right = (float(np.dot(ends, [1 - share, share])) for share in (0.08, 0.92))
    description = f"{y_axis.title} against {x_axis.title}. The fitted slope is {number(fit.slope, 3)}."
    if not revealed:
        traces = [cloud(fit.x, fit.y, spans, uid="rows")]
    else:
        traces = _adjusted(study) if study.adjusts else _thirds(study)
        description += f" The adjusted slope is {number(study.held.by_term.x.estimate, 3)}."
    if study.truth is not None:
        traces.append(line(ends, study.truth * ends, "smoother", 3, dash="dash"))
        traces.append(
            tag(left, study.truth * left, "true", "smoother", "bottom center", clear=16, size=17, slides=True)
        )
    is_past = study.adjusts and revealed
    paint = "muted" if is_past else "ink"
    traces.append(line(ends, fit.at(ends), paint, 2 if is_past else 3.5, dash="dot" if is_past else "solid"))
    traces.append(tag(right, fit.at(right), "fitted", paint, clear=16, size=17, pin=True, slides=True))
    return large_figure(traces, x_axis, y_axis, description, revealed)


def _adjusted(study: Study) -> list[Trace]:
    """The points with z at its mean, and the line of the model that holds it there."""
    x, held = study.fit.x, study.held
    spans, ends = (study.axes[0].span, study.axes[1].span), np.array(study.axes[0].span)
    named_at = float(np.dot(ends, [0.12, 0.88]))
    return [
        cloud(x, held.at(x) + held.by_row.residuals, spans, uid="rows", swing=True),
        line(ends, held.at(ends), "link", 5, uid="held", swing=True),
        tag(named_at, held.at(named_at), "adjusted", "link", clear=16, size=17, slides=True),
        _key(study, "Each y has z’s part taken out"),
    ]


def _thirds(study: Study) -> list[Trace]:
    """The points by thirds of z, with a line at the adjusted slope through each."""
    fit, in_third = study.fit, thirds(study.z)
    spans = study.axes[0].span, study.axes[1].span
    points, lines = [], []
    for third, (words, code) in enumerate((("low", 0), ("middle", 1), ("high", 3))):
        x, y = fit.x[in_third == third], fit.y[in_third == third]
        if not x.size:
            continue
        paint, symbol = group_style(code)[0], group_style((third + 2) % 3)[1]
        through = Trial(float(x.mean()), float(y.mean()), study.held.by_term.x.estimate)
        ends = np.array([x.min(), x.max()])
        if through.slope:
            # A steep line ends at the plot's edge, where its name can still be seen.
            ends = np.clip(ends, *np.sort(through.x + (np.array(spans[1]) - through.y) / through.slope))
        heights = np.clip(through.at(ends), *spans[1])
        points.append(cloud(x, y, spans, paint, n=fit.n, symbol=symbol))
        lines.append(line(ends, heights, paint, 3, uid=words, swing=True))
        lines.append(tag(ends[1], heights[1], words, paint, "middle right", size=16, slides=True))
    return [*points, *lines, _key(study, f"Colour: {study.z_name}")]


def _key(study: Study, words: str) -> Trace:
    return tag(study.axes[0].span[1], study.axes[1].span[1], words, "ink", "bottom left", size=16, pin=True)


def _estimates(study: Study, revealed: bool) -> Figure:
    term = study.held.by_term.x
    fitted, adjusted = study.fit.by_term.x.interval(LEVEL), term.interval(LEVEL)
    shown = [*fitted, *(adjusted if revealed else ()), 0.0]
    span = roomy((-3, 3), shown) if study.is_simulated else padded(extent(shown), 0.1)
    traces = [line([0, 0], [0, 1], "faint", 1)]
    if study.truth is not None:
        traces.append(line([study.truth] * 2, [0, 1], "smoother", 2.5, dash="dash"))
        traces.append(tag(study.truth, 0.9, "true", "smoother", "middle right", size=14))
    if revealed:
        traces += interval(adjusted, term.estimate, 0.14, "adjusted", "link")
    traces += interval(fitted, study.fit.slope, 0.56, "fitted", "ink")
    description = f"The fitted slope’s interval runs from {number(fitted[0], 3)} to {number(fitted[1], 3)}."
    return strip_figure(traces, Axis("", span), description)
