"""The frames of the lesson “Regression to the mean”."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from regression_explorer.ask import Ask
from regression_explorer.components.plots.axes import Axis, extent, padded
from regression_explorer.components.plots.marks import Figure, Trace, boxes, dots, line, stems
from regression_explorer.components.text.equations import on_scale
from regression_explorer.components.text.numbers import correlation
from regression_explorer.components.ui.frame import CONCEALED, Frame
from regression_explorer.datasets.gallery import load_gallery
from regression_explorer.datasets.phrases import shortened
from regression_explorer.datasets.table import Table
from regression_explorer.lessons.drawing import cloud, large_figure, strip_figure, tag
from regression_explorer.lessons.lesson import blocked, fixed, slider_values
from regression_explorer.lessons.own_data import LONGEST_NAME, described, obstacle
from regression_explorer.lessons.regression_to_the_mean.answers import (
    galton_answer,
    own_answer,
    simulated_answer,
)
from regression_explorer.model.options.lessons import RegressionToTheMean
from regression_explorer.model.scene import Scene
from regression_explorer.model.variable import Variable
from regression_explorer.stats.centring import Floats, Span, z_scores
from regression_explorer.stats.fit import Fit, fit_line
from regression_explorer.stats.generations import (
    FAMILIES,
    MEAN_HEIGHT,
    Tenth,
    as_extreme,
    extreme_tenths,
    families,
    farthest_height,
    galton_scores,
)
from regression_explorer.stats.histogram import bar_counts

SIMULATED, GALTON, OWN = range(3)
BINS = 20
GENERATIONS, HEIGHTS = ("Parents", "Children"), ("Shortest", "Tallest")
TENTHS = (("low", "negative", "triangle-down"), ("high", "accent", "triangle-up"))


def lesson_frame(ask: Ask) -> Frame:
    options = ask.document.lessons.regression_to_the_mean
    if options.step == SIMULATED:
        return simulated_frame(options)
    if options.step == GALTON:
        return galton_frame(options, load_gallery("galton"))
    return own_frame(options, ask.scene)


@dataclass(frozen=True)
class _Telling:
    """The words and the scale for one set of data."""

    names: tuple[str, str]
    titles: tuple[str, str]
    ends: tuple[str, str]
    unit: str
    decimals: int
    span: Span
    note: str
    answer: Callable[[Fit, Tenth], str]


def simulated_frame(options: RegressionToTheMean) -> Frame:
    titles = ("Parent’s height (inches)", "Child’s height (inches)")
    note = f"{FAMILIES} simulated families. Both generations have exactly the same mean and SD."
    reach = math.ceil(farthest_height(options.seed))
    span = (MEAN_HEIGHT - reach, MEAN_HEIGHT + reach)
    telling = _Telling(GENERATIONS, titles, HEIGHTS, "in", 1, span, note, simulated_answer)
    return _frame(options, *families(options.seed, options.r), telling)


def galton_frame(options: RegressionToTheMean, table: Table) -> Frame:
    gender = table.column("gender")
    x, y = galton_scores(
        table.column("midparentHeight").values,
        table.column("childHeight").values,
        gender.values == gender.levels.index("female"),
    )
    note = (
        f"Galton’s {len(x)} children. Daughters’ heights are multiplied by 1.08, as he did. Both generations "
        "are shown as z-scores, because the average of two parents spreads less than one child."
    )
    titles = ("Mid-parent height (z-score)", "Child’s height (z-score)")
    telling = _Telling(GENERATIONS, titles, HEIGHTS, "SD", 2, (-4, 4), note, galton_answer)
    return _frame(options, x, y, telling)


def own_frame(options: RegressionToTheMean, scene: Scene) -> Frame:
    if reason := obstacle(scene.line, scene.x, needs_scatter=False):
        return blocked(reason)
    x, y = z_scores(scene.kept.x), z_scores(scene.kept.y)
    across, up = _in_z_scores(scene.x), _in_z_scores(scene.y)
    note = f"{described(scene)} Both are shown as z-scores."
    reach = np.array(extent(x, y, [-2.5, 2.5]))
    # A falling line needs as much room below 0 as x takes above it.
    span = padded(extent(reach, -reach if scene.line.r < 0 else []))
    telling = _Telling(("x", "y"), (across, up), ("Lowest", "Highest"), "SD", 2, span, note, own_answer)
    return _frame(options, x, y, telling)


def _in_z_scores(variable: Variable) -> str:
    name = shortened(variable.words, LONGEST_NAME)
    return f"{on_scale(variable, name) if variable.is_curved else name} (z-score)"


def _frame(options: RegressionToTheMean, x: Floats, y: Floats, telling: _Telling) -> Frame:
    tenths = extreme_tenths(x, y)
    if tenths is None:
        return blocked(
            "It has no highest and lowest tenth: that takes ten rows, and not nearly all at one x."
        )
    fit = fit_line(x, y)
    frame = Frame(
        plots={"heights": _scatter(fit, tenths, telling, options.revealed)},
        stats=slider_values(options, r=2) | {"r": (fit.r, correlation(round(fit.r, 12)))},
        text={"note": telling.note, "answer": telling.answer(fit, tenths[1])},
    )
    low, high = (np.count_nonzero(tenth.members) for tenth in tenths)
    if options.step == OWN and max(low, high) > fit.n // 10:
        frame.text["note"] += f" With ties, the lowest tenth counts {low:,} and the highest {high:,}."
    decimals = telling.decimals
    for (name, _, _), tenth, end in zip(TENTHS, tenths, telling.ends, strict=True):
        frame.text[f"{name}-label"] = f"{end} tenth → {'their y' if options.step == OWN else 'children'}"
        frame.stats[f"{name}-parents"] = fixed(tenth.mean_x, decimals)
        frame.stats[f"{name}-children"] = fixed(tenth.mean_y, decimals) if options.revealed else CONCEALED

    edges = np.linspace(*telling.span, BINS + 1)
    # One scale for both, and with room to spare, so that it holds still while r moves.
    tallest = max(1.25 * bar_counts(x, edges).max(), bar_counts(y, edges).max())
    generations = zip(("parents", "children"), telling.names, (x, y), (fit.sd_x, fit.sd_y), strict=True)
    for name, words, values, sd in generations:
        marked = tenths if options.revealed or name == "parents" else ()
        traces = _bars(values, marked, edges, tallest)
        frame.plots[name] = strip_figure(traces, Axis("", telling.span), f"{words}: SD {sd:.2f}.", 1.03)
        frame.text[f"{name}-title"], frame.stats[f"sd-{name}"] = words, fixed(sd)
    return frame


def _scatter(fit: Fit, tenths: tuple[Tenth, Tenth], telling: _Telling, revealed: bool) -> Figure:
    ends, spans = np.array(telling.span), (telling.span, telling.span)
    middle = ~(tenths[0].members | tenths[1].members)
    named_at = float(np.dot(ends, [0.04, 0.96]))
    traces = [cloud(fit.x[middle], fit.y[middle], spans, "bar", n=fit.n)]
    for (_, paint, symbol), tenth in zip(TENTHS, tenths, strict=True):
        marks = cloud(fit.x[tenth.members], fit.y[tenth.members], spans, paint, n=fit.n, symbol=symbol)
        # Faint, so that the means stand out from their own points.
        marks["marker"]["opacity"] = 0.4 if revealed else 0.8
        traces.append(marks)
    traces.append(line(ends, as_extreme(fit, ends), "muted", 2, dash="dash"))
    words, side = ("y = −x", "bottom left") if fit.r < 0 else ("y = x", "top left")
    traces.append(tag(named_at, as_extreme(fit, named_at), words, "muted", side, slides=True))
    if revealed:
        traces.append(line(ends, fit.at(ends), "ink", 2.5))
        traces.insert(0, tag(ends[1], fit.at(ends)[1], "fitted", "ink", side, clear=0, pin=True, slides=True))
    for (_, paint, _), tenth in zip(TENTHS, tenths, strict=True):
        traces += _move(fit, tenth, paint, telling, revealed)
    description = f"{telling.titles[1]} against {telling.titles[0]}, with the extreme tenths marked."
    axes = (Axis(title, telling.span) for title in telling.titles)
    return large_figure(traces, next(axes), next(axes), description, revealed)


def _move(fit: Fit, tenth: Tenth, paint: str, telling: _Telling, revealed: bool) -> list[Trace]:
    """From where the children would be if they were as extreme as their parents, to where they are."""
    x, start = tenth.mean_x, as_extreme(fit, tenth.mean_x)
    y = tenth.mean_y if revealed else start
    traces = [
        stems(x, start, y, paint, 5, uid=f"{paint}-move", swing=True),
        dots(x, start, "ink", 14, outline=2),
        dots(x, y, paint, 19, symbol="diamond", outline=2, uid=f"{paint}-mean", swing=True),
    ]
    # Rounded first, so that it is the difference between the readouts.
    moved = round(y, telling.decimals) - round(start, telling.decimals)
    size = fixed(abs(moved), telling.decimals)[1]
    words = f"{'down' if moved < 0 else 'up'} {size} {telling.unit}" if moved else "no move"
    # On the far side of the dashed line from the cloud, where there are fewest points.
    at, level = (max(start, y), "top") if start > fit.mean_y else (min(start, y), "bottom")
    side = f"{level} {'left' if x > fit.mean_x else 'right'}"
    return [*traces, tag(x, at, words if revealed else "as extreme?", paint, side, size=19, clear=12)]


def _bars(values: Floats, marked: tuple[Tenth, ...], edges: Floats, tallest: float) -> list[Trace]:
    """A histogram, with the share of each bar that belongs to the marked tenths at its foot."""

    def heights(some: Floats) -> Floats:
        return np.asarray(bar_counts(np.clip(some, edges[0], edges[-1]), edges) / tallest)

    traces, foot = [boxes(edges[:-1], edges[1:], 0, heights(values), "bar", edge="card")], np.zeros(BINS)
    for (_, paint, _), tenth in zip(TENTHS, marked, strict=False):
        top = foot + heights(values[tenth.members])
        traces.append(boxes(edges[:-1], edges[1:], foot, top, paint, edge="card"))
        foot = top
    return traces
