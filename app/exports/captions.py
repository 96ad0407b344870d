"""What an image says of itself, since it travels without its page. The words come from that page's frame."""

from dataclasses import dataclass, field

import numpy as np

from regression_explorer.ask import Ask
from regression_explorer.components.ui.elements import Element, tag
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.table import Column
from regression_explorer.exports.pinned import lesson_title, lesson_work
from regression_explorer.exports.plots import Picture, PlotName, is_thinned, view_facts
from regression_explorer.exports.subject import data_facts, model_facts
from regression_explorer.lessons.lesson import Lesson
from regression_explorer.model.scene import Scene
from regression_explorer.pages.explore.edited import fill_edits
from regression_explorer.pages.explore.readouts import shown_readouts
from regression_explorer.pages.matrix import frame as matrix
from regression_explorer.pages.matrix.pickers import colour_key

SHADING = "Shading: blue where r is positive, purple where it is negative, and deeper where it is stronger."


@dataclass(frozen=True)
class Caption:
    """assets/js/exports/caption.js sets it above the image."""

    title: str
    lines: list[list[str]]
    """Each a run of facts. An empty fact is passed over."""
    key: list[Element] = field(default_factory=list)


def explore_caption(ask: Ask, frame: Frame, drawn: dict[PlotName, Picture], name: PlotName) -> Caption:
    scene, options, text = ask.scene, ask.document.explore, frame.text
    numbers = [f"{label}: {value}" for label, value in shown_readouts(frame).items()]
    lines = [
        [] if name == "scatter" else [drawn["scatter"].title],
        [*data_facts(ask), text["edited"]],
        [f"{heading}: {words}" for heading, words in model_facts(scene).items()],
        view_facts(scene, options) if name == "scatter" else [],
        numbers,
        [text.get("compared-equation", "")],
        [text["left-out"], text["missing"], text["outside"] if name == "scatter" else ""],
        ["The marks are thinned. Every row counts in the fit."] if is_thinned(scene) else [],
    ]
    has_points = name != "qq" or options.normality_plot == "qq"
    return Caption(drawn[name].title, lines, _group_key(scene) if has_points else [])


def _group_key(scene: Scene) -> list[Element]:
    """On the screen the scatter's lines name the groups, but an image may have no such lines."""
    if scene.group_codes is None:
        return []
    as_loaded = np.isin(scene.kept.rows, [*scene.placed, scene.outlier or 0], invert=True)
    return _named(scene.group, colour_key(scene.group, np.unique(scene.group_codes[as_loaded]).tolist()))


def _named(group: Column | None, key: list[Element]) -> list[Element]:
    return [tag("Span", f"Colour by {group.name}:"), *key] if group and key else []


def matrix_caption(ask: Ask) -> Caption:
    frame, view, group = matrix.frame(ask), ask.document.matrix.view, matrix.group_of(ask)
    lines = [
        [*data_facts(ask), frame.text["rows"]],
        *([frame.text.get(note, "")] for note in ("scales", "edits", "thinned")),
    ]
    if view == "summary":
        return Caption(f"Summary by {group.name}" if group else "Summary", lines)
    key = _named(group, frame.panels["matrix-key"])
    return Caption("Scatter matrix" if view == "plots" else "Correlations", [*lines, [SHADING]], key)


def lesson_caption(ask: Ask, lesson: Lesson) -> Caption:
    """The browser adds the readouts, since the layout has their labels and chooses which are on show."""
    data, edits = [], Frame()
    if work := lesson_work(ask, lesson):
        data = data_facts(ask) if work is ask else []
        fill_edits(edits, work.scene, work.document.pair)
    note = lesson.frame(ask).text.get("note", "")
    return Caption(lesson_title(ask, lesson), [[note], [*data, edits.text.get("edited", "")]])
