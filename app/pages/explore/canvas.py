"""The frame of a live canvas: the scatter, its diagnostics and its readouts."""

from collections.abc import Sequence

import numpy as np

from regression_explorer.components.plots.thinning import DRAW_ALL
from regression_explorer.components.text.numbers import correlation
from regression_explorer.components.text.quantities import in_full
from regression_explorer.components.text.sentences import shortfall_reason
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.phrases import counted
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.picture import Picture
from regression_explorer.model.scene import Scene
from regression_explorer.model.screen import Focus
from regression_explorer.pages.explore.diagnostics import (
    influence_figure,
    normality_figure,
    residual_figure,
)
from regression_explorer.pages.explore.hiding import DIAGNOSTICS, PARTS, Part
from regression_explorer.pages.explore.layers import offered
from regression_explorer.pages.explore.point import fill_point
from regression_explorer.pages.explore.readouts import fill_readouts
from regression_explorer.pages.explore.scatter import scatter_figure

HEADINGS = {
    "fitted": ("Residuals vs fitted", "look for a curve or a fan"),
    "x": ("Residuals vs x", "look for a curve or a fan"),
    "row": ("Residuals in row order", "look for runs or a drift"),
    "qq": ("Normal QQ", "look for points off the line"),
    "histogram": ("Histogram of residuals", "look for skew"),
    "influence-row": ("Influence", "look for spikes above 4/n"),
    "influence-leverage": ("Influence", "look beyond the dashed curves"),
}


def canvas_frame(
    scene: Scene,
    options: ExploreOptions,
    focus: Focus,
    shape: float | None,
    beside: Sequence[Part] = DIAGNOSTICS,
) -> Frame:
    """`shape` is the scatter's width over its height, once the browser has said.

    `beside` names the diagnostics that have a place on the page, hidden or not.
    """
    fit, picture = scene.fit, Picture.seen(scene, options)
    frame = Frame(plots={"scatter": scatter_figure(picture, options, focus, shape or 1.8)})
    outside = picture.outside
    frame.text["outside"] = f"{counted(outside, 'point')} outside the axes." if outside else ""
    frame.flag({f"offers-{layer}": allowed for layer, allowed in offered(picture).items()})
    frame.flag(
        {
            "outside": outside,
            "adjusted": picture.is_adjusted,
            "holding": scene.model.hold,
            "scaled": scene.x.scale or scene.y.scale,
            "category-x": scene.x.levels,
        }
    )
    frame.flag({f"{part}-hidden": not getattr(options, part) for part in PARTS})
    fill_readouts(frame, scene, numbers=options.numbers)
    fill_point(frame, scene, options, focus)

    unscaled = "Every residual is zero, so none can be standardized." if fit.by_model.has_line else ""
    no_line = "" if fit.by_model.has_line else "There is no line yet, so there are no residuals."
    no_spread = "" if fit.by_model.has_spread else no_line or unscaled
    raw = options.residual_scale == "raw"
    diagnostics = {
        "residuals": (residual_figure, options.residuals_against, no_line if raw else no_spread),
        "qq": (normality_figure, options.normality_plot, no_spread),
        "influence": (influence_figure, f"influence-{options.influence_plot}", no_spread),
    }
    for name, (draw, kind, note) in diagnostics.items():
        frame.text[f"{name}-title"], frame.text[f"{name}-hint"] = HEADINGS[kind]
        frame.text[f"{name}-note"] = note if getattr(options, name) else ""
        if getattr(options, name) and name in beside:
            frame.plots[name] = draw(scene, options, focus)
    points = counted(fit.by_model.n, "point")
    words = (
        _fit_words(scene, frame.text["equation"]) if options.numbers else f"{points}. The numbers are hidden."
    )
    frame.facts |= {"thinned": fit.by_model.n > DRAW_ALL, "spoken": _spoken(scene, focus, words)}
    return frame


def _fit_words(scene: Scene, equation: str) -> str:
    fit = scene.fit
    r = f"r is {correlation(fit.by_model.r)}, and " if scene.is_simple else ""
    return shortfall_reason(fit) or (
        f"{counted(fit.by_model.n, 'point')}. {equation}. {r}R squared is {correlation(fit.by_model.r2)}."
    )


def _spoken(scene: Scene, focus: Focus, words: str) -> str:
    """What a screen reader says once an edit is over."""
    index = scene.visible.index(focus.selected)
    if index is None or focus.selected is None:
        return words
    point = scene.stored(scene.visible.take(np.array([index])))
    x, y = in_full(scene.x, point.x[0]), in_full(scene.y, point.y[0])
    return f"{scene.name(focus.selected)} selected, at {x}, {y}. {words}"
