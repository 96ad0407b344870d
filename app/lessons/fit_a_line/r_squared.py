"""R² as a picture: the squares about the mean shrink to the squares about the line."""

import numpy as np

from regression_explorer.components.plots.axes import Axis, axis_for, extent, padded
from regression_explorer.components.plots.marks import Figure, Trace, boxes, line
from regression_explorer.components.text.numbers import number
from regression_explorer.components.ui.frame import CONCEALED, Frame
from regression_explorer.lessons.drawing import cloud, large_figure, tag, without_axes
from regression_explorer.lessons.fit_a_line.plots import LEAST, some
from regression_explorer.lessons.lesson import fixed, make_room
from regression_explorer.model.options.lessons import FitALine
from regression_explorer.model.scene import Scene
from regression_explorer.pages.explore.layers import MOST_SQUARES, squares
from regression_explorer.stats.fit import Fit
from regression_explorer.stats.trial import Trial


def fill_r_squared(frame: Frame, options: FitALine, scene: Scene, shape: float) -> None:
    fit = scene.line
    turn = options.turn if options.revealed else 0.0
    trial = Trial(fit.mean_x, fit.mean_y, turn * fit.slope if turn else 0.0)
    left = trial.sum_of_squares(fit)
    frame.plots["line"] = _squares_figure(scene, trial, turn, shape, options.revealed)
    frame.plots["split"] = _split_figure(fit.ss_total, left, turn, options.revealed)
    frame.stats |= {
        "total": (fit.ss_total, number(fit.ss_total)),
        "left": (left, number(left)),
        "r2": fixed(fit.r2, 3) if options.revealed else CONCEALED,
        "set-turn": (turn, f"{turn:.0%}"),
    }
    make_room(frame, *[frame.stats["total"][1]] * 3)
    frame.text["answer"] = _answer(fit)


def _answer(fit: Fit) -> str:
    return (
        f"{fixed(100 * fit.r2, 1)[1]}%, and that share is R². The squares add up to {number(fit.ss_total)} "
        f"about the mean, and to {number(fit.ss_residual)} about the least-squares line."
    )


def _squares_figure(scene: Scene, trial: Trial, turn: float, shape: float, revealed: bool) -> Figure:
    fit = scene.line
    # With room on each side for the squares, which reach across as far as they do up.
    spans = padded(extent(fit.x), 0.3), padded(extent(fit.y), 0.45)
    points = cloud(fit.x, fit.y, spans)
    x, y = some(points, MOST_SQUARES)
    ends, swing = np.array(spans[0]), {"swing": True}
    traces: list[Trace] = [
        # Each square keeps its side, so that it shrinks and never jumps.
        squares(x, y, trial.at(x), *spans, shape, rising=True) | {"uid": "squares", "meta": swing},
        points,
        line(ends, [fit.mean_y] * 2, "muted", 2, dash="dash"),
        line(ends, trial.at(ends), LEAST, 3, uid="line", swing=True),
        tag(
            ends[1],
            fit.mean_y,
            "mean of y",
            "muted",
            "top left" if trial.slope <= 0 else "bottom left",
            slides=True,
        ),
    ]
    if turn == 1:
        near = float(np.interp(0.12, [0, 1], ends))
        side = "top right" if trial.slope < 0 else "bottom right"
        traces.append(
            tag(near, trial.at(near), "least squares", LEAST, side, uid="named", swing=True, slides=True)
        )
    about = "the mean of y" if not turn else "the least-squares line" if turn == 1 else "a line on its way"
    description = f"A square on each point’s distance from {about}."
    return large_figure(
        traces, axis_for(scene.x, spans[0]), axis_for(scene.y, spans[1]), description, revealed
    )


def _split_figure(total: float, left: float, turn: float, revealed: bool) -> Figure:
    """One block for all the squares about the mean. What the line has removed is on top."""
    share = min(1.0, left / total)
    # The course's names are for the least-squares line alone.
    gone, kept = ("Explained", "Residual") if turn == 1 else ("Removed", "Left" if turn else "Total")
    parts = {f"{gone} {number(max(0.0, total - left))}": (1 + share) / 2} if turn else {}
    parts[f"{kept} {number(left)}"] = share / 2
    traces = [
        boxes(0, 1, share, 1, "grid", edge="faint", uid="gone", swing=True),
        boxes(0, 1, 0, share, "stem", edge="point", uid="left", swing=True),
        *(
            tag(0.5, height, words, "ink", "middle center", size=18, uid=words.split()[0], swing=True)
            for words, height in parts.items()
        ),
    ]
    frame = Axis("", (-0.07, 1.07)), Axis("", (-0.07, 1.07))
    description = f"The total sum of squares: {', '.join(parts)}."
    return without_axes(large_figure(traces, *frame, description, revealed))
