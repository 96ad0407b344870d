"""The frames of the lesson “Fit a line”."""

import math

import numpy as np

from regression_explorer.ask import Ask
from regression_explorer.components.text.equations import added, equation, on_scale
from regression_explorer.components.text.numbers import digits_for, number
from regression_explorer.components.text.quantities import reading
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.components.ui.frame import CONCEALED, Frame
from regression_explorer.lessons.fit_a_line.plots import (
    GRIPS,
    MOST_STEMS,
    Board,
    bare_figure,
    parabola_figure,
    points_figure,
)
from regression_explorer.lessons.fit_a_line.r_squared import fill_r_squared
from regression_explorer.lessons.lesson import blocked, fixed, make_room
from regression_explorer.lessons.own_data import described, obstacle, snug_axes
from regression_explorer.model.edits import gallery_scene
from regression_explorer.model.options.lessons import Best, FitALine
from regression_explorer.model.scene import Scene
from regression_explorer.pages.explore.layers import MOST_SQUARES
from regression_explorer.stats.trial import Trial

BARE, RESIDUALS, SQUARES, PARABOLA, R_SQUARED = range(5)
NO_BREAK = "\u00a0"
ROWS_WORKED = 7
WORKED_ROOM = 32
"""How many characters of a row fit at full size."""


def lesson_frame(ask: Ask) -> Frame:
    options = ask.document.lessons.fit_a_line
    scene = ask.scene if uses_own_data(options) else gallery_scene("used-cars")
    return fit_a_line_frame(options, scene, ask.screen.shapes.get("line", 1.5))


def uses_own_data(options: FitALine) -> bool:
    return options.data == "own" and options.step != BARE


def fit_a_line_frame(options: FitALine, scene: Scene, shape: float) -> Frame:
    """`scene` is the used cars or the user's data, and `shape` the plot's width over its height."""
    fit, own = scene.line, uses_own_data(options)
    if reason := obstacle(fit, scene.x, needs_scatter=False):
        return blocked(reason)
    frame = Frame()
    if options.step != BARE:
        frame.flag({"points": True, "worked": options.step < PARABOLA, "yours": options.step < R_SQUARED})
        frame.text["note"] = described(scene) if own else "100 used cars, simulated."
        show = "squares" if options.step == R_SQUARED else options.show
        if fit.n > (MOST_SQUARES if show == "squares" else MOST_STEMS):
            frame.text["note"] += f" Only some {show} are drawn. The sums use every row."
    if options.step == R_SQUARED:
        fill_r_squared(frame, options, scene, shape)
        return frame

    board = Board(*snug_axes(scene)) if own else Board.of_cars(scene)
    trial = board.trial(options)
    if options.step == PARABOLA:
        trial = Trial(fit.mean_x, fit.mean_y, trial.slope)
    low, high = board.y.span
    if not all(low <= trial.at(board.across(share)) <= high for share in GRIPS):
        frame.text["note"] = f"{frame.text.get('note', '')} Your line runs off the plot.".lstrip()

    intercept, height = trial.at(0.0), float(np.ptp(board.y.span))
    digits = digits_for(intercept, height)
    slope = number(trial.slope, digits_for(trial.slope * max(map(abs, board.x.span)), height) - 1)
    for name, shown in {
        "intercept": (intercept, number(intercept, digits)),
        "slope": (trial.slope, slope),
    }.items():
        frame.stats[name] = frame.stats[f"set-{name}"] = shown
    left, factor = on_scale(scene.y, "ŷ"), on_scale(scene.x, "x")
    frame.text["equation"] = f"{left} = {number(intercept, digits)} {added(slope, factor)}"
    if options.step == BARE:
        frame.text["answer"] = (
            "Shifting changes the intercept: the height at x = 0. "
            "Tilting changes the slope: rise over run, which is the same all along the line."
        )
        frame.plots["line"] = bare_figure(board, trial, options.revealed)
        return frame

    frame.plots["line"] = points_figure(
        scene,
        board,
        trial,
        shape if options.show == "squares" else None,
        pinned=options.step == PARABOLA,
        reveal=("zero-sum" if options.step == RESIDUALS else "least-squares") if options.revealed else "",
    )
    _fill_sums(frame, options, scene, trial, board.trial(FitALine()))
    make_room(frame, frame.text["equation"], *[frame.stats["sum-of-squares"][1]] * 2)
    if options.step == PARABOLA:
        frame.plots["parabola"] = parabola_figure(fit, board, trial, options.revealed)
    else:
        _fill_worked(frame, scene, trial)
    return frame


def _fill_sums(frame: Frame, options: FitALine, scene: Scene, trial: Trial, first: Trial) -> None:
    fit = scene.line
    total, start = trial.sum_of_squares(fit), first.sum_of_squares(fit)
    best = min(total, _record(options.best, start, fit.ss_residual))
    if options.step != PARABOLA:
        frame.facts["best"] = Best(sum=best, start=start)
    sums = {"sum-of-squares": total, "sum-of-residuals": trial.sum_of_residuals(fit), "best": best}
    answers = {
        "least": fit.ss_residual,
        "covariance": fit.covariance,
        "variance": fit.variance_x,
        "least-squares-slope": fit.slope,
    }
    frame.stats |= {name: (value, number(value)) for name, value in (sums | answers).items()}
    if not options.revealed:
        frame.stats |= dict.fromkeys(answers, CONCEALED)
    elif options.step == RESIDUALS:
        frame.text["answer"] = (
            "Not always. Every line through the point of means has residuals that add up to zero, "
            "however badly it fits: the misses above cancel the misses below."
        )
    elif options.step == SQUARES:
        written = NO_BREAK.join(equation(fit, scene.x, scene.y).split())
        frame.text["answer"] = (
            f"No line gets below {number(fit.ss_residual)}. The one that reaches it is the least-squares "
            f"line, {written}, and it passes through the point of means."
        )
    elif options.step == PARABOLA:
        frame.text["answer"] = (
            "The sum is a parabola in the slope, so it has one lowest point: at the covariance over the "
            f"variance of x, {number(fit.slope)}. That is the formula for the slope."
        )


def _record(best: Best | None, start: float, least: float) -> float:
    """The best sum so far, if it was set on these points."""
    if best is None:
        return math.inf
    then, now = (best.start, start) if best.least is None else (best.least, least)
    # Work may come from another computer, whose last digits differ.
    return best.sum if math.isclose(then or 0, now) else math.inf


def _fill_worked(frame: Frame, scene: Scene, trial: Trial) -> None:
    fit, x, y = scene.line, scene.kept.x[:ROWS_WORKED], scene.kept.y[:ROWS_WORKED]
    rows = [
        [
            _cell(across, fit.sd_x) if scene.x.scale else reading(scene.x, across),
            *(
                reading(scene.y, value) if scene.y.is_time and not scene.y.scale else _cell(value, fit.sd_y)
                for value in (up, trial.at(across))
            ),
            _cell(miss, fit.sd_y),
            _cell(miss * miss, fit.sd_y**2),
        ]
        for across, up, miss in zip(x, y, trial.residuals(x, y), strict=True)
    ]
    more = [["⋮", "", "", "⋮", "⋮"]] if fit.n > ROWS_WORKED else []
    rows += [*more, ["Sum", "", "", frame.stats["sum-of-residuals"][1], frame.stats["sum-of-squares"][1]]]
    misses = ["resid.", "resid.²"] if scene.y.scale else ["y − ŷ", "(y − ŷ)²"]
    header = [on_scale(scene.x, "x"), on_scale(scene.y, "y"), on_scale(scene.y, "ŷ"), *misses]
    frame.tables["worked"] = TextTable(header, rows)
    # Long numbers take smaller type, and are never cut short.
    characters = sum(max(6, *map(len, column)) for column in zip(*rows, strict=True))
    frame.shares["worked"] = min(1, WORKED_ROOM / characters)
    frame.flag({"long-numbers": characters > WORKED_ROOM + 2})


def _cell(value: float, sd: float) -> str:
    """To as many decimals as show the column's SD to three figures, so that the points line up."""
    if not 1e-5 < sd < 1e9:
        return number(value, digits_for(value, sd))
    return fixed(value, max(0, 2 - math.floor(math.log10(sd))))[1]
