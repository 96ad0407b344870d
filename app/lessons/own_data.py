"""Whether the user's data can carry a lesson, and how much of it a lesson takes."""

from dataclasses import replace

import numpy as np

from regression_explorer.components.plots.axes import Axis, axis_for, extent, padded
from regression_explorer.components.text.equations import on_scale
from regression_explorer.components.text.sentences import shortfall_reason
from regression_explorer.datasets.phrases import counted, shortened
from regression_explorer.model.scene import Scene
from regression_explorer.model.variable import Variable
from regression_explorer.stats.fit import Fit

LONGEST_NAME = 30
LONGEST_IN_A_SMALL_CARD = 18
ONLY_PART = "The rest of Explore’s model is not used here."


def obstacle(fit: Fit, x: Variable, *, needs_scatter: bool = True) -> str:
    """Why this data will not do, or "" if it will."""
    if x.levels:
        return f"x is the category {x.name}, and this lesson needs a number. Choose another x on Explore."
    if not fit.has_line or not fit.sd_y or (needs_scatter and not fit.has_spread):
        return shortfall_reason(fit)
    if not all(1e-60 < sd < 1e60 for sd in (fit.sd_x, fit.sd_y)):
        return "Its numbers are too large or too small to square. Give x and y in other units."
    return ""


def named(scene: Scene) -> str:
    y, x = (on_scale(one, shortened(one.words, LONGEST_NAME)) for one in (scene.y, scene.x))
    return f"Your data: {y} against {x}, {counted(len(scene.kept), 'row')}."


def described(scene: Scene) -> str:
    """For a lesson that fits one straight line on x alone, whatever the model on Explore."""
    return named(scene) if scene.is_simple else f"{named(scene)} {ONLY_PART}"


def at_most(scene: Scene, most: int) -> tuple[Scene, str]:
    """The scene with no more than `most` rows, always the same ones; and words that say what is used."""
    n = len(scene.kept)
    if n <= most:
        return scene, described(scene)
    chosen = np.sort(np.random.default_rng(0).choice(n, most, replace=False))
    words = f"{described(scene)} Everything here uses {most:,} of them, picked at random."
    return replace(scene, kept=scene.kept.take(chosen)), words


def snug_axes(scene: Scene, line: Fit | None = None, *, narrow: bool = False) -> tuple[Axis, Axis]:
    """Close round the points and the whole of any line, with none of Explore's room for an outlier."""
    x_span = padded(extent(scene.kept.x), 0.08)
    ends = line.at(np.array(x_span)) if line else np.empty(0)
    y_span = padded(extent(scene.kept.y, ends), 0.12)
    title, most = (shortened(scene.x.words, LONGEST_IN_A_SMALL_CARD), 4) if narrow else ("", 9)
    return axis_for(scene.x, x_span, title, most=most), axis_for(scene.y, y_span)
