"""The Data page's cards: a course's own files, and the gallery with its small plots."""

from collections.abc import Sequence
from functools import cache
from pathlib import PurePath

import numpy as np

from regression_explorer.components.plots.axes import padded
from regression_explorer.components.plots.marks import dots, group_style, line
from regression_explorer.components.ui.elements import Element, button, tag
from regression_explorer.datasets.gallery import GALLERY, load_gallery
from regression_explorer.datasets.phrases import counted
from regression_explorer.model.edits import gallery_scene
from regression_explorer.stats.correlation import associate
from regression_explorer.stats.groups import level_codes

_SHORT_FORMATS = {"": "text", "regression": "work", "sas7bdat": "sas"}


def _format_of(name: str) -> str:
    suffix = PurePath(name).suffix[1:].lower()
    return _SHORT_FORMATS.get(suffix, suffix)


def course_cards(names: Sequence[str]) -> list[Element]:
    if not names:
        return []
    cards = [
        tag(
            "Li",
            button(
                [tag("Span", _format_of(name), className="format"), tag("Span", name)],
                "explore-data",
                {"course": name},
                "card course-card",
            ),
        )
        for name in names
    ]
    return [tag("H2", "Course files"), tag("Ul", cards, className="data-cards")]


@cache
def thumbnail(stem: str) -> dict[str, object]:
    """The set as Explore opens it: its traces and their spans."""
    entry, scene = GALLERY[stem], gallery_scene(stem)
    x, y = scene.kept.x, scene.kept.y
    group = load_gallery(stem).category(entry.group)
    codes = level_codes(scene.values_of(group)) if group else np.zeros(len(x))
    size = float(np.interp(len(x), [10, 60, 300, 1000], [7, 5.5, 4, 3]))
    traces = []
    for code in np.unique(codes):
        paint, symbol = group_style(int(code)) if entry.group else ("point", "circle")
        places = x[codes == code], y[codes == code]
        traces.append(dots(*places, paint, size, symbol=symbol, opacity=0.75, outline=0))
    fit = associate(x, y)
    return {
        "traces": [*traces, line(fit.line_x, fit.line_y, "ink", 1.75)],
        "x_span": padded(fit.line_x),
        "y_span": padded((np.nanmin(y), np.nanmax(y)), 0.08),
    }


def size_words(stem: str) -> str:
    return f"{counted(load_gallery(stem).n_rows, 'row')} · "
