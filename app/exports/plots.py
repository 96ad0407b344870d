"""Explore as it is exported: the page's own frame, without what the pointer adds."""

from dataclasses import dataclass
from typing import Literal

from regression_explorer.ask import Ask
from regression_explorer.components.plots.marks import Figure
from regression_explorer.components.plots.thinning import DRAW_ALL
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.phrases import shortened
from regression_explorer.model import picture
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.scene import Scene
from regression_explorer.model.screen import Focus
from regression_explorer.pages.explore.canvas import canvas_frame
from regression_explorer.pages.explore.edited import fill_edits

PlotName = Literal["scatter", "residuals", "qq", "influence"]
Size = tuple[int, int]
"""The width and height of the area inside the axes, in CSS pixels."""

ALONE: dict[PlotName, Size] = {
    "scatter": (720, 420),
    "residuals": (560, 320),
    "qq": (560, 320),
    "influence": (560, 320),
}
IN_REPORT: dict[PlotName, Size] = {
    "scatter": (620, 340),
    "residuals": (272, 190),
    "qq": (272, 190),
    "influence": (630, 170),
}
IN_HAND_IN: dict[PlotName, Size] = {
    "scatter": (620, 250),
    "residuals": (272, 150),
    "qq": (272, 150),
    "influence": (630, 110),
}


@dataclass(frozen=True)
class Picture:
    title: str
    figure: Figure
    size: Size
    lack: str
    """Why there is nothing to draw. Empty where there is something."""


def explore_frame(ask: Ask, options: ExploreOptions, sizes: dict[PlotName, Size]) -> Frame:
    """An export takes its words from here, so that it cannot say what the screen does not."""
    width, height = sizes["scatter"]
    frame = canvas_frame(ask.scene, options, Focus(), width / height)
    fill_edits(frame, ask.scene, ask.document.pair)
    return frame


def pictures(frame: Frame, scene: Scene, sizes: dict[PlotName, Size]) -> dict[PlotName, Picture]:
    """Without the plots that are hidden for a reveal."""
    words = frame.text | {
        "scatter-title": f"{shortened(scene.y.words, 30)} against {shortened(scene.x.words, 30)}",
        "scatter-note": "" if len(scene.visible) else "There are no points yet.",
    }
    return {
        name: Picture(words[f"{name}-title"], frame.plots[name], size, words[f"{name}-note"])
        for name, size in sizes.items()
        if name in frame.plots
    }


def view_facts(scene: Scene, options: ExploreOptions) -> list[str]:
    """Where the scatter does not show the points as the model has them."""
    seen = picture.Picture.seen(scene, options)
    facts = {
        "Adjusted: the held columns’ share of each y is taken out.": seen.is_adjusted,
        "The fit is on its own scales, and is drawn on the original axes.": seen.original,
        "The points are spread sideways, to be seen.": scene.x.levels,
    }
    return [words for words, applies in facts.items() if applies]


def is_thinned(scene: Scene) -> bool:
    return max(len(scene.kept), len(scene.left_out)) > DRAW_ALL
