"""Omitted variable: a hidden cause biases the slope, and neither plots nor more data show it."""

from dataclasses import dataclass

import numpy as np
from dash.development.base_component import Component

from regression_explorer.components.axes import Axis, extent, figure, padded, shortened, steady_span
from regression_explorer.components.elements import as_value, button, panel, picker, plot, text, when
from regression_explorer.components.explore.cloud import SMALL_GRID
from regression_explorer.components.explore.scene import Scene
from regression_explorer.components.frame import Frame
from regression_explorer.components.lessons.drawing import cloud, interval, large_figure, strip_figure, tag
from regression_explorer.components.lessons.options import LARGEST_CONFOUNDED, OmittedVariable
from regression_explorer.components.lessons.own_data import LONGEST_NAME, described, obstacle, snug_axes
from regression_explorer.components.lessons.scaffold import (
    CONCEALED,
    LEVEL,
    Lesson,
    Step,
    aside,
    blocked,
    fixed,
    main_card,
    readout,
    readouts,
    slider_values,
    small_card,
)
from regression_explorer.components.marks import Figure, Trace, dots, group_style, line
from regression_explorer.components.numbers import count, number
from regression_explorer.components.thinning import DRAW_ALL, thin
from regression_explorer.datasets.table import Column, Table
from regression_explorer.stats.adjusted import Adjusted, adjusted_slope, confounded
from regression_explorer.stats.diagnostics import normal_quantiles
from regression_explorer.stats.fit import Fit, Floats, fit_line
from regression_explorer.stats.inference import slope_interval
from regression_explorer.stats.outlier import Span
from regression_explorer.stats.simulation import normal_draws

SIMULATED, SAT, OWN = range(3)

STEPS = (
    Step(
        "A hidden variable",
        "The residuals look clean. Will more data bring the slope to the true one?",
        "",
        ("Raise n. Where does the interval close in?", "Find two ways to make the bias vanish."),
    ),
    Step(
        "SAT and spending",
        "States that spend more have lower SAT scores. Does spending do harm?",
        "",
        (
            "Where few take the test, who are those few?",
            "These are states. What can they say about one pupil?",
        ),
    ),
    Step(
        "Your data",
        "Will your slope survive holding a third variable fixed?",
        "",
        (
            "Find the column that changes the slope most.",
            "Name a variable that your file lacks, and should have.",
        ),
    ),
)


def _stage() -> list[Component]:
    numbers = readouts(
        when("step-0", readout("true-slope", "True slope", "in-smoother"), "contents"),
        readout("slope", "Fitted slope"),
        when("step-0", readout("bias", text("bias-label")), "contents"),
        readout("adjusted-slope", "Adjusted slope", "in-link"),
    )
    return [
        main_card(numbers, plot("confounded", "Scatter plot")),
        aside(
            small_card("estimates", "The slope, with 95% intervals", "Intervals for the slope"),
            small_card("residuals-by-x", "Residuals against x", "Residual plot"),
            small_card("normality", "Normal QQ", "Normal QQ plot"),
        ),
    ]


def _controls() -> list[Component]:
    simulated = [
        LESSON.slider("Hidden z moves x by", "on_x", 0.05),
        LESSON.slider("Hidden z moves y by", "on_y", 0.1),
        LESSON.slider("True slope", "slope", 0.05),
        LESSON.slider("Sample size, n", "n", 10),
        button("New sample", "lesson-reseed", {}, id="lesson-reseed"),
    ]
    return [when("step-0", simulated, "contents"), when("step-2", panel("third-picker"), "contents")]


LESSON = Lesson(
    "omitted-variable",
    "Omitted variable",
    "A hidden cause of both x and y biases the slope, and no plot warns you.",
    STEPS,
    _stage,
    _controls,
    script="lesson-omitted-variable",
)


@dataclass(frozen=True)
class _Study:
    fit: Fit
    z: Floats
    z_name: str
    adjusted: Adjusted
    axes: tuple[Axis, Axis]
    truth: float | None = None
    """The true slope of a simulation, whose axes all hold still."""


def simulated_frame(options: OmittedVariable) -> Frame:
    draws = normal_draws(options.seed, 3, LARGEST_CONFOUNDED)[:, : options.n]
    x, y, z = confounded(draws, options.slope, options.on_x, options.on_y)
    fit, adjusted = fit_line(x, y), adjusted_slope(x, y, z)
    assert adjusted, "the sliders' bounds leave x some spread of its own"
    axes = Axis("x", (-3.6, 3.6)), Axis("y", (-6, 6))
    frame = _frame(_Study(fit, z, "z", adjusted, axes, options.slope), options.revealed)
    bias, product = fit.slope - options.slope, options.on_x * options.on_y
    frame.stats |= slider_values(options, on_x=2, on_y=1, slope=2, n=0) | {
        "true-slope": fixed(options.slope, signed=True),
        "slope": fixed(fit.slope, signed=True),
        "bias": fixed(bias, signed=True),
        "adjusted-slope": fixed(adjusted.slope, signed=True) if options.revealed else CONCEALED,
    }
    frame.text |= {
        "bias-label": f"Bias: {'upward' if product > 0 else 'downward' if product < 0 else 'none'}",
        "note": "Simulated without sampling luck, so the whole gap is bias.",
        "answer": (
            f"No. The fit credits x with what z does, and is off by {fixed(options.on_x)[1]} × "
            f"{fixed(options.on_y, 1)[1]} at every n. Comparing rows with the same z gives the true slope."
            if product
            else "It is there already. A hidden variable biases the slope only if it moves both x and y."
        ),
    }
    return frame


def sat_frame(options: OmittedVariable, scene: Scene, table: Table) -> Frame:
    frame = _real_frame(scene, table.column("frac"), "share", options.revealed)
    frame.text |= {
        "note": "The 50 US states, 1994–95. The hidden variable is the share of pupils who take the SAT.",
        "answer": "High spenders also test more of their pupils, and not only the strongest. With that share "
        f"held fixed, {frame.stats['slope'][1]} becomes {frame.stats['adjusted-slope'][1]} points per $1,000.",
    }
    return frame


def own_frame(options: OmittedVariable, scene: Scene, table: Table) -> Frame:
    others = {c.name: c for c in table.numeric if c.name not in (scene.x.name, scene.y.name) and not c.is_id}
    if not others:
        frame = blocked("It has no third column of numbers to hold fixed. Try the penguins, or the wages.")
        frame.panels["third-picker"] = []
        return frame
    column = others.get(options.column or "") or next(iter(others.values()))
    name = shortened(column.title or column.name, LONGEST_NAME)
    frame = _real_frame(scene, column, shortened(name, 16), options.revealed)
    frame.panels["third-picker"] = picker(
        "Hold fixed",
        None,
        [(other, other) for other in others],
        data_action="lesson-column",
        data_chosen=as_value(column.name),
    )
    if "blocked" not in frame.flags:
        frame.text["answer"] = (
            f"With {name} held fixed, {frame.stats['slope'][1]} becomes {frame.stats['adjusted-slope'][1]}. "
            "That allows for one variable only: another may still be hiding."
        )
    return frame


def _real_frame(scene: Scene, column: Column, name: str, revealed: bool) -> Frame:
    # An added point is numbered past the table's end, and has no third value.
    z = np.append(column.values, np.nan)[np.minimum(scene.kept.rows - 1, len(column.values))]
    known = ~np.isnan(z)
    fit, z = fit_line(scene.kept.x[known], scene.kept.y[known]), z[known]
    lacking = f" {count(len(known) - fit.n, 'row')} with no {name} not used." if not known.all() else ""
    if reason := obstacle(fit):
        return blocked(reason + lacking)
    adjusted = adjusted_slope(fit.x, fit.y, z)
    if adjusted is None:
        return blocked(f"Holding {name} fixed takes four rows, and it must vary without fixing x exactly.")
    frame = _frame(_Study(fit, z, name, adjusted, snug_axes(scene)), revealed)
    for stat, slope in (("slope", fit.slope), ("adjusted-slope", adjusted.slope)):
        frame.stats[stat] = (slope, f"{'+' if slope > 0 else ''}{number(slope, 3)}")
    if not revealed:
        frame.stats["adjusted-slope"] = CONCEALED
    frame.text["note"] = described(scene) + lacking
    return frame


def _frame(study: _Study, revealed: bool) -> Frame:
    fit = study.fit
    scaled = fit.residuals / fit.residual_se
    quantiles = normal_quantiles(np.arange(fit.n), fit.n)
    span = (-4.0, 4.0) if study.truth is not None else steady_span(scaled, quantiles, [-3.0, 3.0])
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
            "normality": _diagnostic(
                quantiles, np.sort(scaled), Axis("", span), span, diagonal, "Normal QQ plot."
            ),
        }
    )


def _diagnostic(x: Floats, y: Floats, axis: Axis, span: Span, guide: Trace, description: str) -> Figure:
    shown = thin(x, y, axis.span, span, SMALL_GRID)[0] if len(x) > DRAW_ALL // 3 else slice(None)
    marks = dots(x[shown], y[shown], size=5.5 if len(x) <= 150 else 4, opacity=0.75, outline=0)
    drawn = figure([guide, marks], Axis("", axis.span, {}), Axis("", span, {}), description, small=True)
    # Only the pattern matters here, so the room goes to the points.
    drawn["layout"]["margin"] |= {"l": 16, "r": 16, "t": 2, "b": 8}
    return drawn


def _scatter(study: _Study, revealed: bool) -> Figure:
    fit, (x_axis, y_axis) = study.fit, study.axes
    spans, ends = (x_axis.span, y_axis.span), np.array(x_axis.span)
    left, right = (float(np.dot(ends, [1 - share, share])) for share in (0.08, 0.92))
    traces = _thirds(study) if revealed else [cloud(fit.x, fit.y, spans)]
    if study.truth is not None:
        traces.append(line(ends, study.truth * ends, "smoother", 3, dash="dash"))
        traces.append(tag(left, study.truth * left, "true", "smoother", "bottom center", clear=16, size=17))
    traces.append(line(ends, fit.at(ends), "ink", 3.5))
    traces.append(tag(right, fit.at(right), "fitted", clear=16, size=17, pin=True))
    description = f"{y_axis.title} against {x_axis.title}. The fitted slope is {number(fit.slope, 3)}."
    return large_figure(traces, x_axis, y_axis, description, revealed)


def _thirds(study: _Study) -> list[Trace]:
    """The points by thirds of z, with a line at the adjusted slope through each."""
    fit, z = study.fit, study.z
    low, high = np.quantile(z, [1 / 3, 2 / 3])
    # Where most rows share one value, they make up the middle and the rest fall to either side.
    thirds = (z > low).astype(int) + (z >= high) if low < high else np.sign(z - low) + 1
    spans = study.axes[0].span, study.axes[1].span
    points, lines = [], []
    for third, (words, code) in enumerate((("low", 0), ("middle", 1), ("high", 3))):
        x, y = fit.x[thirds == third], fit.y[thirds == third]
        if not x.size:
            continue
        paint, symbol = group_style(code)[0], group_style((third + 2) % 3)[1]
        ends = np.array([x.min(), x.max()])
        heights = y.mean() + study.adjusted.slope * (ends - x.mean())
        points.append(cloud(x, y, spans, paint, n=fit.n, symbol=symbol))
        lines.append(line(ends, heights, paint, 3, uid=words, swing=True))
        lines.append(tag(ends[1], heights[1], f"{words} {study.z_name}", paint, "middle right", size=16))
    return points + lines


def _estimates(study: _Study, revealed: bool) -> Figure:
    fitted, adjusted = slope_interval(study.fit, LEVEL), study.adjusted.interval(LEVEL)
    traces = [line([0, 0], [0, 1], "faint", 1)]
    if study.truth is None:
        span = padded(extent(fitted, adjusted if revealed else [], 0.0), 0.1)
    else:
        span = (-3.0, 3.0)
        traces.append(line([study.truth] * 2, [0, 1], "smoother", 2.5, dash="dash"))
        traces.append(tag(study.truth, 0.9, "true", "smoother", "middle right", size=14))
    if revealed:
        traces += interval(adjusted, study.adjusted.slope, 0.14, "adjusted", "link")
    traces += interval(fitted, study.fit.slope, 0.56, "fitted", "ink")
    description = f"The fitted slope’s interval runs from {number(fitted[0], 3)} to {number(fitted[1], 3)}."
    return strip_figure(traces, Axis("", span), description)
