"""The fit on the scatter, and what it is compared with: lines, curves, or a category's means."""

import numpy as np

from regression_explorer.components.plots.marks import Trace, band, dots, group_style, labels, line, rungs
from regression_explorer.components.text.quantities import estimate
from regression_explorer.components.text.sentences import turns
from regression_explorer.datasets.phrases import shortened
from regression_explorer.model.picture import Picture
from regression_explorer.model.scene import LONGEST_NAME, GroupCurve, Scene
from regression_explorer.stats.centring import Floats, Span
from regression_explorer.stats.terms import turning_points
from regression_explorer.stats.views import Views

MEAN_REACH = 0.3
"""How far to either side of its level a mean is drawn, where levels are 1 apart."""
KEY_STEP = 0.055
"""Between the names in a key, as a share of the plot's height."""
LABEL_PLACES = np.linspace(0, 1, 101)
"""As shares of a line's length."""


def fitted_lines(picture: Picture, *, numbers: bool) -> list[Trace]:
    """`numbers` is false while they are hidden for a reveal."""
    scene = picture.scene
    traces = [trace for curve in scene.group_curves for trace in _group_line(picture, curve)]
    if scene.group and not scene.group_curves:
        traces += group_names(picture)
    if not scene.has_group_lines:
        traces += _level_means(picture, numbers=numbers) if scene.x.levels else _one_line(picture)
    return traces + (_turns(picture, numbers=numbers) if scene.degree > 1 else [])


def compared_lines(picture: Picture) -> list[Trace]:
    """Dashed. What an edit changed is shaded, and shown right across the plot."""
    scene, other = picture.scene, picture.scene.compared
    if other is None or not other.by_model.has_line:
        return []
    words = scene.comparison or ""
    if curves := scene.curves_of(other):
        traces, gaps = [], []
        for code, _, fit, x_range in curves:
            xs = picture.along(x_range)
            traces.append(line(xs, picture.heights(fit, xs), group_style(code)[0], 1.75, dash="dash"))
            gaps.append(np.nansum(np.abs(picture.heights(fit, xs) - picture.heights(_own(scene, code), xs))))
        code, _, fit, x_range = curves[int(np.argmax(gaps))]
        return [*traces, _label(picture, fit, _own(scene, code), x_range, words, "muted", inset=0.15)]
    if scene.x.levels:
        xs = picture.along(picture.reach)
        ys, solid = picture.heights(other, xs), picture.heights(scene.fit, xs)
        last = int(np.argmax(np.nan_to_num(np.abs(ys - solid))))
        side = "top" if ys[last] > solid[last] else "bottom"
        return [
            rungs(xs - MEAN_REACH, xs + MEAN_REACH, ys, "muted", 2, dash="dash"),
            labels(xs[last] - MEAN_REACH, ys[last], [words], "muted", f"{side} left", size=13, clear=0),
        ]
    if not scene.edit_compared:
        span = picture.in_reach(other.by_model.x_range)
        xs, (x, y) = picture.along(span), _right_end(picture, other, span, 0, margin=0.04)
        side = "top" if y >= picture.heights(scene.fit, np.array([x]))[0] else "bottom"
        # Past the last point there is nothing for the words to cover.
        named = labels(x, y, [words], "muted", f"{side} right", size=13, slides=True)
        return [line(xs, picture.heights(other, xs), "muted", 2, dash="dash"), named]
    xs = picture.along(picture.reach)
    ys = picture.heights(other, xs)
    return [
        band(xs, ys, picture.heights(scene.fit, xs), "wedge", uid="wedge", swing=True),
        line(xs, ys, "muted", 2, dash="dash"),
        _label(picture, other, scene.fit, picture.reach, words, "muted"),
    ]


def _own(scene: Scene, code: int) -> Views:
    return scene.fit.given({scene.model.by or "": code})


def _one_line(picture: Picture) -> list[Trace]:
    """Solid where there is data, dotted where it is extrapolation."""
    scene, fit, (left, right) = picture.scene, picture.scene.fit, picture.reach
    low, high = picture.in_reach(fit.by_model.x_range)
    inside = picture.along((low, high))
    outside = np.concatenate([picture.along((left, low)), [np.nan], picture.along((high, right))])
    words = _held_words(scene) or ("least squares" if scene.degree == 1 else "least-squares curve")
    return [
        line(outside, picture.heights(fit, outside), "ink", 1.75, dash="dot", uid="extrapolated", swing=True),
        line(inside, picture.heights(fit, inside), "ink", 3, uid="fitted", swing=True),
        _label(picture, fit, scene.compared, (left, right), words, "ink"),
    ]


def _held_words(scene: Scene) -> str:
    held = [other for other in scene.loaded.others if other.name in scene.model.hold]
    if len(held) != 1:
        typical = "typical values" if any(one.levels for one in held) else "their means"
        return f"{len(held)} columns held at {typical}" if held else ""
    levels = held[0].levels
    typical = shortened(levels[int(held[0].typical)], LONGEST_NAME) if levels else "its mean"
    return f"{shortened(held[0].name, LONGEST_NAME)} held at {typical}"


def _level_means(picture: Picture, *, numbers: bool) -> list[Trace]:
    scene = picture.scene
    xs = picture.along(picture.reach)
    ys = picture.heights(scene.fit, xs)
    means = scene.y.unscaled(scene.fit.at(xs))
    traces = [rungs(xs - MEAN_REACH, xs + MEAN_REACH, ys, "ink", 3, uid="fitted", swing=True)]
    if numbers:
        written = [estimate(scene.y, mean) for mean in means]
        traces.append(labels(xs + MEAN_REACH, ys, written, "ink", "middle right", uid="means", swing=True))
    on_scale = f" on the {scene.y.scaled_unit}" if scene.y.is_curved else ""
    words = ", ".join(filter(None, [f"Bars show means{on_scale}", _held_words(scene)]))
    return [*traces, labels(picture.x_span[0], picture.y_span[1], [words], "muted", "bottom right")]


def _group_line(picture: Picture, curve: GroupCurve) -> list[Trace]:
    """Named where it ends. It is bolder where it is the model's own."""
    scene, paint = picture.scene, group_style(curve.code)[0]
    span = picture.in_reach(curve.x_range)
    xs = picture.along(span)
    ys = picture.heights(curve.fit, xs)
    width, uid = 3 if scene.has_group_lines else 2, f"group-{curve.code}"
    x, y = (xs[-1], ys[-1]) if scene.x.levels else _right_end(picture, curve.fit, span, 0, margin=0.02)
    name = shortened(curve.level, LONGEST_NAME)
    named = labels(
        x, y, [name], paint, "middle right", size=13, clear=16, uid=f"{uid}-label", swing=True, slides=True
    )
    return [
        # The casing keeps a line in sight over points of its own colour.
        line(xs, ys, "card", width + 2.5, uid=f"{uid}-casing", swing=True),
        line(xs, ys, paint, width, uid=uid, swing=True),
        *([dots(xs, ys, paint, 16, symbol="diamond", outline=2)] if scene.x.levels else []),
        named,
    ]


def group_names(picture: Picture) -> list[Trace]:
    """Among their points, for groups that have no lines to carry their names."""
    scene, points, codes = picture.scene, picture.kept, picture.scene.group_codes
    if scene.group is None or codes is None or scene.group.name == scene.x.name:
        return []
    counts, across, up = (np.bincount(codes + 1, weights)[1:] for weights in (None, points.x, points.y))
    present = np.flatnonzero(counts)
    xs, ys, side = across[present] / counts[present], up[present] / counts[present], "middle center"
    if scene.x.levels:
        # A group may be spread over every level, with its middle in a gap, so the names make a key instead.
        bottom, top = picture.y_span
        step = min(KEY_STEP, 1 / (len(present) + 1)) * (top - bottom)
        xs, side = np.full(len(present), picture.x_span[1]), "middle left"
        ys = top - step * np.arange(1, len(present) + 1)
    return [
        labels(x, y, [shortened(scene.group.levels[code], LONGEST_NAME)], group_style(code)[0], side, size=13)
        for code, x, y in zip(present.tolist(), xs, ys, strict=True)
    ]


def _turns(picture: Picture, *, numbers: bool) -> list[Trace]:
    scene, traces = picture.scene, []
    fits: dict[int | None, Views] = {curve.code: curve.fit for curve in scene.group_curves}
    for code, fit in (fits or {None: scene.fit}).items():
        paint = "ink" if code is None else group_style(code)[0]
        for (place, kind), words in zip(turning_points(fit, code), turns(fit, scene.x, code), strict=True):
            x = picture.across(np.array([place]))
            y, side = picture.heights(fit, x), "top" if kind == "peak" else "bottom"
            named = words.removeprefix("a ") if numbers else kind
            traces += [
                dots(x, y, paint, 15, symbol="diamond", outline=2, uid=f"turn-{code}-{kind}", swing=True),
                labels(x, y, [named], paint, f"{side} center", size=13, clear=18),
            ]
    return traces


def _right_end(
    picture: Picture, fit: Views, span: Span, inset: float, margin: float = 0.12
) -> tuple[float, float]:
    """The rightmost place on a line that is `inset` of the width before it ends or leaves the plot."""
    (left, right), (bottom, top) = picture.x_span, picture.y_span
    start, end = picture.across(np.array(span))
    xs = start + (end - start) * LABEL_PLACES
    ys, room = picture.heights(fit, xs), margin * (top - bottom)
    shown = xs[(ys > bottom + room) & (ys < top - room)]
    x = float(max(shown[0], shown[-1] - inset * (right - left)) if shown.size else xs[-1])
    return x, float(picture.heights(fit, np.array([x]))[0])


def _label(
    picture: Picture,
    fit: Views,
    other: Views | None,
    span: Span,
    words: str,
    paint: str,
    inset: float = 0.02,
) -> Trace:
    """Near the line's right end, on the side away from the other line."""
    x, y = _right_end(picture, fit, span, inset)
    near: Floats = np.array([x - 1e-3 * (picture.x_span[1] - picture.x_span[0]), x])
    above = other is None or not other.by_model.has_line or y >= picture.heights(other, near)[1]
    # Text runs level, so it must lead away from the line's slant.
    side = "left" if above == (y >= picture.heights(fit, near)[0]) else "right"
    if side == "right":
        x, y = _right_end(picture, fit, span, 0.22)
    position = f"{'top' if above else 'bottom'} {side}"
    return labels(x, y, [words], paint, position, size=13, uid=f"{paint}-label", swing=True, slides=True)
