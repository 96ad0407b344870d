"""The strip under the scatter, about the point in focus."""

from regression_explorer.components.text.numbers import number
from regression_explorer.components.text.quantities import estimate, reading
from regression_explorer.components.text.sentences import row_shortfall
from regression_explorer.components.ui.frame import CONCEALED, Frame
from regression_explorer.datasets.phrases import shortened
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.points import Points
from regression_explorer.model.scene import Scene
from regression_explorer.model.screen import Focus
from regression_explorer.pages.explore.hiding import waits_for
from regression_explorer.stats.influence import slope_without

LONGEST_GROUP = 12


def fill_point(frame: Frame, scene: Scene, options: ExploreOptions, focus: Focus) -> None:
    """x, y and the fitted value are in the data's units, as the ticks are. The residual is on y's scale."""
    if focus.selected and scene.visible.index(focus.selected) is None:
        frame.facts["lost_row"] = focus.selected
    point = scene.visible.take(scene.visible.find(focus.rows)[:1])
    if not len(point):
        return
    fit, row = scene.fit, int(point.rows[0])
    index = scene.kept.index(row)
    if index is None:
        fitted, residual = scene.held_out(point)
        height, values = fitted[0], {"residual": (residual[0], 4)}
    else:
        height = fit.by_row.fitted[index]
        values = {
            "residual": (fit.by_row.residuals[index], 4),
            "leverage": (fit.by_row.leverage[index], 3),
            "standardized": (fit.by_row.standardized[index], 3),
            "cooks_d": (fit.by_row.cooks_d[index], 3),
            "slope_without": (slope_without(fit, index), 4),
        }
    facts = {name: (value, number(value, digits)) for name, (value, digits) in values.items()}
    stored, height = scene.stored(point), scene.y.unscaled(float(height))
    x, y = stored.x[0], stored.y[0]
    facts |= {"x": (x, reading(scene.x, x)), "y": (y, reading(scene.y, y))}
    facts["fitted"] = (height, estimate(scene.y, height))
    for name, fact in facts.items():
        frame.stats[f"point-{name.replace('_', '-')}"] = CONCEALED if waits_for(options, name) else fact
    if index is None:
        note = "Left out of the fit."
    else:
        note = "" if waits_for(options, "cooks_d") else row_shortfall(fit, index)
    frame.text |= {
        "point-name": scene.name(row),
        "point-row": _group_of(scene, point) or (f"Row {row}" if scene.label_of(row) else "Point"),
        "point-residual-label": f"{scene.y.scale} resid." if scene.y.scale else "Residual",
        "point-note": note,
        "leave-out-words": "Put back" if index is None else "Leave out",
    }
    frame.flag({"point": True, "point-selected": row == focus.selected, "point-note": note})
    frame.flag({"point-left-out": index is None, "no-slope": not fit.by_term.has_slope})


def _group_of(scene: Scene, point: Points) -> str:
    """Whose line it belongs to, which a moved or added point's mark does not show."""
    if scene.model.by is None or scene.group is None:
        return ""
    return shortened(scene.group.levels[int(scene.others_of(point)[scene.model.by][0])], LONGEST_GROUP)
