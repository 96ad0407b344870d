"""The frames of the lesson “Line-up”."""

import zlib
from typing import get_args

import numpy as np

from regression_explorer.ask import Ask
from regression_explorer.components.plots.axes import Axis, extent, figure, padded
from regression_explorer.components.plots.marks import Figure, dots, line
from regression_explorer.components.text.numbers import correlation
from regression_explorer.components.ui.frame import CONCEALED, Frame
from regression_explorer.datasets.table import Column, Table
from regression_explorer.datasets.writer import table_csv
from regression_explorer.lessons.drawing import cloud, large_figure, segments, without_axes
from regression_explorer.lessons.lesson import blocked, fixed, slider_values
from regression_explorer.lessons.own_data import at_most, obstacle, snug_axes
from regression_explorer.model.options.lessons import PANELS, LineUp
from regression_explorer.model.scene import Scene
from regression_explorer.stats.centring import Floats
from regression_explorer.stats.diagnostics import qq_quantiles
from regression_explorer.stats.fit import Fit, fit_line
from regression_explorer.stats.line_up import Fault, faulty, line_up, shows

GENERATED, OWN = range(2)
SIDE = 3
MOST_ROWS = 500
FEWEST_ROWS = 5

FAULTS: dict[Fault, tuple[str, str]] = {
    "curve": (
        "A curve",
        "Its residuals bend against the fitted values: the trend is not straight. Transform x or y.",
    ),
    "fan": (
        "A fan",
        "Its residuals fan out with the fitted values, so the intervals and p mislead. Use robust errors.",
    ),
    "skew": (
        "Skew",
        "Its residuals have a long upper tail, which bows a QQ plot. Intervals for one new case will be off.",
    ),
    "heavy-tails": (
        "Heavy tails",
        "Heavy tails throw out wild points, which lie far from the line on a QQ plot.",
    ),
    "subgroups": (
        "Subgroups",
        "Two bands of residuals mean two groups, each with its own line. Colour by the group.",
    ),
    "none": (
        "No fault",
        "It has no fault: whatever stood out was chance. This is what healthy plots look like.",
    ),
}
"""Each one's name, and what to say where the data shows it. That holds whichever kind of plot is in view."""
SUSPECT = "suspect the model: a bend is a curve, a wedge is unequal spread, and a bowed QQ plot is skew."


def lesson_frame(ask: Ask) -> Frame:
    options = ask.document.lessons.line_up
    if options.step == GENERATED:
        return generated_frame(options)
    return own_frame(options, ask.scene)


def generated_csv(ask: Ask) -> str:
    return table_csv(generated_table(ask.document.lessons.line_up))


def _fault(options: LineUp) -> Fault:
    faults: tuple[Fault, ...] = get_args(Fault)
    drawn = faults[np.random.default_rng([options.seed, PANELS]).integers(len(faults))]
    return drawn if options.fault == "surprise" else options.fault


def generated_table(options: LineUp) -> Table:
    fault = _fault(options)
    x, y, upper = faulty(fault, options.strength, options.n, options.seed)
    group = [Column("group", "text", upper.astype(float), ("A", "B"))] if fault == "subgroups" else []
    return Table((Column("x", "number", x), Column("y", "number", y), *group), x="x", y="y")


def generated_frame(options: LineUp) -> Frame:
    x, y = (column.values for column in generated_table(options).numeric)
    axes = Axis("x", (-0.5, 10.5)), Axis("y", padded(extent(y, [-5.0, 45.0])))
    # Each fault takes its own place in one shuffle, so that a new fault always moves the data.
    turn = [*FAULTS, "surprise"].index(options.fault)
    place = int(np.random.default_rng([options.seed, options.deal]).permutation(PANELS)[turn])
    random = np.random.default_rng([options.seed, options.deal, 1 + turn])
    frame = _frame(options, fit_line(x, y), axes, place, random, _fault_words(options))
    frame.stats |= slider_values(options, strength=2, n=0)
    frame.facts["deal"] = options.deal
    return frame


def _fault_words(options: LineUp) -> str:
    fault = _fault(options) if options.strength else "none"
    name, meaning = FAULTS[fault]
    if fault == "none" or shows(fault, options.strength, options.n, options.seed):
        return meaning
    return f"The fault ({name.lower()}) is too weak to show clearly in these {options.n} rows."


def own_frame(options: LineUp, whole: Scene) -> Frame:
    scene, note = at_most(whole, MOST_ROWS)
    fit = scene.line
    if reason := obstacle(fit, scene.x):
        return blocked(reason)
    if fit.n < FEWEST_ROWS:
        return blocked(f"With fewer than {FEWEST_ROWS} rows, all residual plots look much the same.")
    # Other residuals get another line-up. They are rounded so that a link shows the same one on any computer.
    residuals = np.rint(1000 * np.nan_to_num(fit.standardized)).astype("<i4")
    deal = zlib.crc32(residuals.tobytes())
    random = np.random.default_rng([options.seed, deal])
    place = int(random.integers(PANELS))
    # A reveal among other plots says nothing of these, so the question stands again.
    is_outdated = options.revealed and options.dealt not in (None, deal)
    shown = options.moved(OWN, revealed=False) if is_outdated else options
    axes = snug_axes(scene, fit, narrow=True)
    frame = _frame(shown, fit, axes, place, random, _own_words(options.pick, place))
    frame.facts |= {"deal": deal} | ({"outdated": options.dealt} if is_outdated else {})
    unplotted = "A row with leverage 1 has no residual to plot. " * bool(np.isnan(fit.standardized).any())
    frame.text["note"] = f"{note} {unplotted}{frame.text['note']}"
    return frame


def _own_words(pick: int | None, place: int) -> str:
    if pick is None:
        return f"If it stood out, {SUSPECT}"
    if pick == place + 1:
        return f"Unless that was luck, {SUSPECT}"
    return "It passed for chance, so you saw no reason to doubt the model. Try both kinds of plot."


def _frame(
    options: LineUp, fit: Fit, axes: tuple[Axis, Axis], place: int, random: np.random.Generator, meaning: str
) -> Frame:
    residuals = line_up(fit, PANELS, place, random)
    kind = "residuals against fitted values" if options.plot == "residuals" else "a normal QQ plot"
    frame = Frame(
        plots={"line-up": _panels(fit, residuals, qq=options.plot == "qq")},
        stats={"place": CONCEALED},
        text={"note": f"Each shows {kind}. One blind guess in {PANELS} is right.", "answer": ""},
    )
    if not options.revealed:
        return frame
    verdict = "" if options.pick is None else "Found it. " if options.pick == place + 1 else "Not that one. "
    frame.text["answer"] = f"{verdict}The data is plot {place + 1}. {meaning}"
    frame.stats |= {
        "place": fixed(place + 1, 0),
        "pick": fixed(options.pick or np.nan, 0),
        "r2": (fit.r2, correlation(fit.r2)),
    }
    frame.flag({f"data-{place + 1}": True, f"picked-{options.pick}": options.pick})
    ends = np.array(axes[0].span)
    traces = [cloud(fit.x, fit.y, (axes[0].span, axes[1].span)), line(ends, fit.at(ends), "ink", 2.5)]
    frame.plots["suspect"] = large_figure(traces, *axes, "The data, with its least-squares line.")
    return frame


def _panels(fit: Fit, residuals: Floats, *, qq: bool) -> Figure:
    """All nine in one figure, a unit square each, since Plotly takes a frame or more to draw each graph."""
    # The fitted values are x on another scale, backwards if the line falls.
    fitted = fit.x if fit.slope >= 0 else -fit.x
    x = np.array([qq_quantiles(panel) for panel in residuals]) if qq else fitted
    low, high = np.nanmin(x), np.nanmax(x)
    reach = max(3.5, float(np.nanmax(np.abs(residuals))))
    index = np.arange(PANELS)[:, None]
    left, middle = index % SIDE, SIDE - 0.5 - index // SIDE
    across, up = left + 0.1 + 0.82 * (x - low) / (high - low), middle + 0.43 * residuals / reach
    guide = np.array([low, high]) if qq else np.zeros(2)
    size = float(np.interp(fit.n, [30, 120, 300], [8, 5.5, 4]))
    traces = [
        segments(left + np.array([0.1, 0.92]), middle + 0.43 * guide / reach, "faint", 1.25),
        dots(across.ravel().round(4), up.ravel().round(4), size=size, opacity=0.8, outline=0),
    ]
    square = Axis("", (0, SIDE))
    kind = "normal QQ" if qq else "residual"
    return without_axes(figure(traces, square, square, f"Nine {kind} plots, in three rows of three."))
