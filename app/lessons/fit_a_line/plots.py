"""The line that a student moves: bare, over the points, and as a place on the parabola."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from regression_explorer.components.plots.axes import Axis, axis_for, extent
from regression_explorer.components.plots.marks import Figure, Trace, area, dots, line, stems
from regression_explorer.components.text.numbers import number, trimmed
from regression_explorer.datasets.phrases import counted
from regression_explorer.lessons.drawing import cloud, large_figure, segments, tag, with_few_ticks
from regression_explorer.model.options.lessons import FitALine
from regression_explorer.model.scene import Scene
from regression_explorer.pages.explore.layers import MOST_SQUARES, squares
from regression_explorer.stats.centring import Floats
from regression_explorer.stats.fit import Fit
from regression_explorer.stats.trial import Trial, squares_by_slope

CARS = (-2.0, 56.0), (12.5, 18.5)
"""The used cars' axes, which reach x = 0 so that the intercept shows."""
SLOPES = (-0.15, 0.15)
GRIPS = (0.08, 0.95)
"""How far across the plot the line is held."""
RUN = 20.0
MOST_STEMS = 300
YOURS, LEAST = "accent", "ink"


@dataclass(frozen=True)
class Board:
    """A plot's axes, and how the line's two settings, which are in the cars' units, map onto them."""

    x: Axis
    y: Axis

    @classmethod
    def of_cars(cls, scene: Scene) -> "Board":
        return cls(replace(axis_for(scene.x, CARS[0]), zero_line=True), axis_for(scene.y, CARS[1]))

    @property
    def x_unit(self) -> float:
        return float(np.ptp(self.x.span) / np.ptp(CARS[0]))

    @property
    def y_unit(self) -> float:
        return float(np.ptp(self.y.span) / np.ptp(CARS[1]))

    @property
    def slope_unit(self) -> float:
        return self.y_unit / self.x_unit

    @property
    def origin(self) -> float:
        """The x that stands where the cars' plot has 0."""
        return self.x.span[0] - CARS[0][0] * self.x_unit

    def across(self, share: float) -> float:
        return self.x.span[0] + share * (self.x.span[1] - self.x.span[0])

    def trial(self, options: FitALine) -> Trial:
        height = self.y.span[0] + (options.intercept - CARS[1][0]) * self.y_unit
        return Trial(self.origin, height, options.slope * self.slope_unit)

    def handle(self, trial: Trial, x: float, pivot: float | None = None) -> Trace:
        """A grip on the line at `x`. It turns the line about `pivot`, or without one shifts it."""
        intercept = CARS[1][0] + (trial.at(self.origin) - self.y.span[0]) / self.y_unit
        turn = 0.0 if pivot is None else 1 / (x - pivot)
        lift = 1.0 if pivot is None else (self.origin - pivot) * turn
        settings = {
            "intercept": (intercept, lift / self.y_unit),
            "slope": (trial.slope / self.slope_unit, turn / self.slope_unit),
        }
        return _grip(x, trial.at(x), "y", settings, "square" if pivot is None else "circle")


def _grip(x: float, y: float, axis: str, settings: dict[str, tuple[float, float]], symbol: str) -> Trace:
    """`settings` gives each one's value now, and its change for each unit dragged. See lessons/steer.js."""
    steer = {"axis": axis, "settings": settings}
    return dots(
        x, y, YOURS, 20 if symbol == "circle" else 17, symbol=symbol, outline=3, pin=True, steer=steer
    )


def _yours(board: Board, trial: Trial) -> Trace:
    return line(board.x.span, trial.at(np.array(board.x.span)), YOURS, 3.5)


def _triangle(trial: Trial, left: float, run: float, **more: object) -> list[Trace]:
    right, low, rise = left + run, trial.at(left), trial.slope * run
    x, y = [left, right, right], [low, low, low + rise]
    traces = [
        area(x, y, "band"),
        line(x, y, "link", 2.5),
        tag(
            left + run / 2,
            low,
            f"run {run:g}",
            "link",
            "bottom center" if rise >= 0 else "top center",
            size=18,
        ),
        tag(right, low + rise / 2, f"rise {trimmed(rise, 3)}", "link", "middle right", size=18),
    ]
    return [trace | {"meta": more} for trace in traces]


def bare_figure(board: Board, trial: Trial, revealed: bool) -> Figure:
    words = f"intercept {number(trial.y)}"
    traces = [
        *_triangle(trial, 10, RUN),
        *(_triangle(trial, 38, RUN / 2, swing=True) if revealed else []),
        _yours(board, trial),
        tag(0, trial.y, words, YOURS, "bottom right" if trial.slope >= 0 else "top right", size=18, clear=20),
        board.handle(trial, 0),
        board.handle(trial, 53, pivot=0),
        tag(53, trial.at(53.0), "drag to tilt", "muted", "top left", clear=24, pin=True),
    ]
    description = f"A line with {words} and slope {number(trial.slope, 3)}."
    return large_figure(
        traces, replace(board.x, title="x"), replace(board.y, title="y"), description, revealed
    )


def some(points: Trace, most: int) -> tuple[Floats, Floats]:
    """Evenly spaced among the drawn points: the largest residuals alone would make every line look bad."""
    every = 1 + len(points["x"]) // (1 + most)
    return points["x"][::every], points["y"][::every]


def points_figure(
    scene: Scene,
    board: Board,
    trial: Trial,
    shape: float | None,
    *,
    pinned: bool,
    reveal: Literal["zero-sum", "least-squares", ""],
) -> Figure:
    """With a `shape`, each residual is drawn as a square. A `pinned` line turns about the point of means."""
    fit, spans = scene.line, (board.x.span, board.y.span)
    points = cloud(fit.x, fit.y, spans)
    x, y = some(points, MOST_STEMS if shape is None else MOST_SQUARES)
    misses = (
        stems(x, y, trial.at(x), "faint", 1.5) if shape is None else squares(x, y, trial.at(x), *spans, shape)
    )
    traces = [misses, points, *_revealed(fit, board, reveal), _yours(board, trial)]
    if pinned or reveal:
        traces.append(dots(fit.mean_x, fit.mean_y, LEAST, 17, symbol="diamond", outline=2))
        traces.append(tag(fit.mean_x, fit.mean_y, "point of means", LEAST, "top right", clear=22))
    left, right = map(board.across, GRIPS)
    if pinned:
        ends = [end for end in (left, right) if abs(end - fit.mean_x) > 0.1 * (right - left)]
        traces += [board.handle(trial, end, pivot=fit.mean_x) for end in ends]
    else:
        traces += [board.handle(trial, left, right), board.handle(trial, right, left)]
        traces.append(board.handle(trial, (left + right) / 2))
    description = (
        f"Your line over {counted(fit.n, 'point')} of {scene.y.words} against {scene.x.words}. "
        f"Its squared residuals add up to {number(trial.sum_of_squares(fit))}."
    )
    return large_figure(traces, board.x, board.y, description, reveal)


def _revealed(fit: Fit, board: Board, reveal: str) -> list[Trace]:
    ends, named_at = np.array(board.x.span), board.across(0.14)
    if reveal == "least-squares":
        position = "top right" if fit.slope < 0 else "bottom right"
        return [
            line(ends, fit.at(ends), LEAST, 3, uid="least", swing=True),
            tag(
                named_at,
                fit.at(named_at),
                "least squares",
                LEAST,
                position,
                uid="named",
                swing=True,
                slides=True,
            ),
        ]
    if not reveal:
        return []
    others = [Trial(fit.mean_x, fit.mean_y, slope * board.slope_unit) for slope in (-0.1, 0.0, 0.06)]
    return [
        segments(ends, [other.at(ends) for other in others], "muted", 2, dash="dash", uid="zero", swing=True),
        *(
            tag(named_at, other.at(named_at), "sum 0", "muted", clear=22, uid="sum", swing=True)
            for other in others
        ),
    ]


def parabola_figure(fit: Fit, board: Board, trial: Trial, revealed: bool) -> Figure:
    reach = np.multiply(SLOPES, board.slope_unit)
    span = extent(reach, fit.slope + reach / 3) or SLOPES
    slopes = np.linspace(*span, 80)
    sums = squares_by_slope(fit, slopes)
    traces = [line(slopes, sums, "point", 3)]
    if revealed:
        traces += [
            line([fit.slope] * 2, [0, sums.max() / 2], LEAST, 1.5, dash="dash"),
            dots(fit.slope, fit.ss_residual, LEAST, 14, symbol="diamond"),
            tag(fit.slope, sums.max() / 2, f"lowest at {number(fit.slope, 3)}", LEAST),
        ]
    settings = {"slope": (trial.slope / board.slope_unit, 1 / board.slope_unit)}
    traces.append(_grip(trial.slope, trial.sum_of_squares(fit), "x", settings, "circle"))
    description = "The sum of squared residuals against the slope: a parabola."
    drawn = large_figure(
        traces, Axis("Slope", span), Axis("Sum of squares", (0, float(sums.max()))), description
    )
    return with_few_ticks(drawn)
