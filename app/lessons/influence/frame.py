"""The frames of the lesson “Influence”."""

from regression_explorer.ask import Ask
from regression_explorer.components.plots.marks import dots
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.gallery import GALLERY, load_gallery
from regression_explorer.lessons.drawing import TYPE_SIZE, tag, with_large_axes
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

CANVAS = ExploreOptions(residual_lines=False, qq=False, influence_plot="leverage")
ANSWERS = (
    "No. At the mean of x its leverage is as low as can be. It lifts the line a little and leaves the "
    "slope alone. R² still falls.",
    "No. It has high leverage, but it agrees with the rest, so it has nothing to pull against. Leverage "
    "is not influence.",
    "One point in 51 nearly halves the slope. Influence takes both: high leverage and a large residual.",
    "Up. The point adds a great deal of variation, and the line swings to account for it. The other 50 "
    "fit no better: a high R² can rest on one row.",
    "Over a quarter. Its confusing ballot is thought to have sent Gore votes to Buchanan. Here the "
    "outlier is the finding: ask why before you drop a point.",
    "No: the other three hold the line down, so none has a Cook’s distance near 1. They mask each other. "
    "Without all four, the slope changes sign.",
)


def lesson_frame(ask: Ask) -> Frame:
    options = ask.document.lessons.influence
    stem = CASES[options.step].stem
    table = load_gallery(stem)
    scene = scene_of(table, Model(x=options.pair.x, y=options.pair.y), options.pair)
    focus = focus_of(Picture(scene), ask.screen)
    frame = influence_frame(options, scene, focus, ask.screen.shapes.get("scatter"))
    frame.facts["source"] = Source(kind="gallery", name=stem, rows=table.n_rows)
    return frame


class _BeforeTheReveal(Scene):
    """The outlier waits, left out, and a dashed line through it would give the answer away."""

    comparison = None


def influence_frame(options: Influence, scene: Scene, focus: Focus, shape: float | None) -> Frame:
    case = CASES[options.step]
    waiting = scene.left_out.take(scene.left_out.find([scene.outlier or 0]))
    if len(waiting) and not options.revealed:
        scene = _BeforeTheReveal(**vars(scene))
    frame = canvas_frame(scene, CANVAS, focus, shape)
    suspects = scene.visible.take(scene.visible.find(list(case.suspects)))
    traces = with_large_axes(frame.plots["scatter"])["data"]
    for trace in traces:
        if "textfont" in trace:
            trace["textfont"]["size"] = TYPE_SIZE
    traces[:0] = [dots(at.x, at.y, "halo", 32, outline=0, rows=at.rows) for at in (waiting, suspects)]
    if len(suspects) and not options.revealed and not suspects.find(focus.rows).size:
        top = int(suspects.y.argmax())
        words = "the four giants" if len(case.suspects) > 1 else "Palm Beach"
        traces.append(tag(suspects.x[top], suspects.y[top], words, "accent", "middle right", clear=34))
    frame.text["answer"] = ANSWERS[options.step]
    frame.text["note"] = f"{GALLERY[case.stem].title}."
    return frame
