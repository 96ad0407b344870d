"""The frames of the lesson “Influence”."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regression_explorer.ask import Ask
from regression_explorer.components.plots.marks import Trace, dots, line
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.gallery import GALLERY, load_gallery
from regression_explorer.lessons.drawing import TYPE_SIZE, tag, with_large_axes
from regression_explorer.lessons.influence.answers import BY_STEP, Inquiry
from regression_explorer.model.document import Source
from regression_explorer.model.edits import scene_of
from regression_explorer.model.model import Model
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.options.influence_cases import CASES
from regression_explorer.model.options.lessons import Influence
from regression_explorer.model.picture import Picture
from regression_explorer.model.scene import Scene
from regression_explorer.model.screen import Focus, focus_of
from regression_explorer.pages.explore.canvas import canvas_frame
from regression_explorer.stats.views import Views


@dataclass(frozen=True, eq=False)
class _Staged(Scene):
    """Its dashed line is the one that the answer speaks of, whatever else is left out."""

    words: str | None = None
    other: Views | None = None

    @cached_property
    def edit_compared(self) -> str | None:
        return self.words

    @cached_property
    def compared(self) -> Views | None:
        return self.other


def lesson_frame(ask: Ask) -> Frame:
    options = ask.document.lessons.influence
    stem = CASES[options.step].stem
    table = load_gallery(stem)
    scene = scene_of(table, Model(x=options.pair.x, y=options.pair.y), options.pair)
    frame = influence_frame(options, scene, ask)
    frame.facts["source"] = Source(kind="gallery", name=stem, rows=table.n_rows)
    return frame


def influence_frame(options: Influence, scene: Scene, ask: Ask) -> Frame:
    case, focus = CASES[options.step], focus_of(Picture(scene), ask.screen)
    inquiry = Inquiry(scene, scene.visible.take(scene.visible.find(case.in_question(options.pair))))
    suspects = inquiry.suspects
    fitted = len(scene.kept.find(suspects.rows.tolist()))
    answered = options.revealed and not inquiry.obstacle
    words, other = None, None
    if answered and fitted == len(suspects):
        words, other = f"without {case.name}", inquiry.rest
    elif answered:
        words, other = f"with {case.name}", inquiry.whole
    # A suspect's place on the influence plot is the answer, and so are its figures under the scatter.
    shown = ExploreOptions(
        residual_lines=False, influence=options.revealed or not fitted, influence_plot="leverage"
    )
    parts = {name: getattr(scene, name) for name in Scene.__annotations__}
    staged = _Staged(**parts, words=words, other=other)
    frame = canvas_frame(staged, shown, focus, ask.screen.shapes.get("scatter"), ("residuals", "influence"))

    traces = with_large_axes(frame.plots["scatter"])["data"]
    for trace in traces:
        if "textfont" in trace:
            trace["textfont"]["size"] = TYPE_SIZE
    traces.insert(0, dots(suspects.x, suspects.y, "halo", 32, outline=0, rows=suspects.rows))
    if answered and len(suspects) > 1:
        # The giants lie too close together for all to be named.
        traces[:] = [
            *_without_one(inquiry, focus),
            *(one for one in traces if one.get("uid") != "left-out-names"),
        ]
    elif case.suspects and len(suspects) == fitted > 0 and not suspects.find(focus.rows).size:
        top = int(suspects.y.argmax())
        traces.append(tag(suspects.x[top], suspects.y[top], case.name, "accent", "middle right", clear=34))

    if options.revealed:
        frame.text["answer"] = inquiry.obstacle or BY_STEP[options.step](inquiry)
    notes = [
        f"{GALLERY[case.stem].title}.",
        frame.text["outside"],
        "" if options.revealed else inquiry.obstacle,
    ]
    frame.text["note"] = " ".join(filter(None, notes))
    return frame


def _without_one(inquiry: Inquiry, focus: Focus) -> list[Trace]:
    """The line, named at its left end on the side away from the dashed one; and that giant's own name."""
    (row, fit), ends = inquiry.steepest_without_one, np.array(inquiry.scene.x_span)
    name, giant = inquiry.scene.name(row), inquiry.suspects.take(inquiry.suspects.find([row]))
    x = float(np.dot(ends, [0.98, 0.02]))
    side = "top" if fit.at(x) > inquiry.whole.at(x) else "bottom"
    return [
        line(ends, fit.at(ends), "accent", 2.5, uid="without-one"),
        tag(x, fit.at(x), f"without {name} only", "accent", f"{side} right", clear=16, pin=True, slides=True),
        *[tag(giant.x[0], giant.y[0], name, "accent", "middle right", clear=34, rows=giant.rows)]
        * (row not in focus.rows),
    ]
