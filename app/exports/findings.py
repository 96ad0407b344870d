"""The report's tables and sentences about the fit."""

from regression_explorer.components.text import output
from regression_explorer.components.text import sentences as words
from regression_explorer.components.text.equations import equation
from regression_explorer.components.text.figures import label
from regression_explorer.components.text.numbers import number, trimmed
from regression_explorer.components.text.quantities import reading
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.phrases import counted
from regression_explorer.exports.changes import row_heading
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.scene import Scene
from regression_explorer.pages.explore.tabs import fill_tab
from regression_explorer.stats.influence import cook_cutoff, slope_without
from regression_explorer.stats.views import Views

MOST_FLAGGED = 20


def findings(scene: Scene, as_loaded: Views | None, options: ExploreOptions) -> Frame:
    """The tabs' tables, and what only the report has room for. What does not apply is left out.

    `as_loaded` is the fit before any edit, where there have been edits.
    """
    fit = scene.fit
    found = Frame(text={"shortfall": words.shortfall_reason(fit)})
    if fit.by_model.has_line:
        for tab in ("output", "working", *["predict"] * (options.tab == "predict")):
            fill_tab(found, scene, options.model_copy(update={"tab": tab, "working_from": "data"}))
        found.text["slope-sentence"] = words.slope_sentence(fit, scene.x, scene.y)
        if not scene.is_simple:
            # The readout has room for only the first terms.
            found.text["equation"] = equation(fit, scene.x, scene.y, most=None)
        if simpler := scene.simpler:
            found.text["simpler"] = f"{equation(simpler.fit, scene.x, scene.y, most=None)} ({simpler.words})"
        if groups := {level: line for level, line in scene.group_fits if line.n}:
            found.tables["groups"] = output.comparison_table(groups)
    if len(fits := _fits(scene, as_loaded)) > 1:
        found.tables["comparison"] = output.comparison_table(fits)
    if fit.by_model.has_spread:
        found.text["flagged"] = _flagged_sentence(scene)
    if scene.flagged.size:
        found.tables["flagged"] = _flagged_table(scene)
    return found


def typed_working(scene: Scene, options: ExploreOptions) -> Frame | None:
    """The Working tab when it is set to typed figures, with what was typed. It needs no rows."""
    if options.working_from != "summaries":
        return None
    tab = Frame()
    fill_tab(tab, scene, options.model_copy(update={"tab": "working"}))
    typed = options.summaries.model_dump(exclude_none=True)
    tab.text["typed"] = "; ".join(f"{label(name)} = {trimmed(value, 15)}" for name, value in typed.items())
    return tab


def _fits(scene: Scene, as_loaded: Views | None) -> dict[str, Views]:
    fits = dict(scene.fits)
    # Where the only edit is the one compared, the dashed line is already the data as loaded.
    if as_loaded and as_loaded.by_model.n and _line(as_loaded) not in map(_line, fits.values()):
        fits["As loaded, before any edit"] = as_loaded
    return fits


def _line(fit: Views) -> tuple[float, ...]:
    return fit.by_model.n, *(term.estimate for term in fit.by_term)


def _flagged_sentence(scene: Scene) -> str:
    n = scene.flagged.size
    above = f"a Cook’s distance above 4/n = {number(cook_cutoff(scene.fit.by_model.n), 3)}."
    if not n:
        return f"No row has {above}"
    listed = f" These are the {MOST_FLAGGED} largest." if n > MOST_FLAGGED else ""
    return f"{counted(n, 'row')} in the fit {'has' if n == 1 else 'have'} {above}{listed}"


def _flagged_table(scene: Scene) -> TextTable:
    fit, stored = scene.fit, scene.stored(scene.kept)
    has_slope = fit.by_term.has_slope
    residual = f"Residual ({scene.y.scaled_unit})" if scene.y.scale else "Residual"
    return TextTable(
        ("Row", "x", "y", residual, "Leverage", "Cook’s D", *["Slope without"] * has_slope),
        [
            (
                row_heading(scene, int(stored.rows[index])),
                reading(scene.x, stored.x[index]),
                reading(scene.y, stored.y[index]),
                *(
                    number(values[index])
                    for values in (fit.by_row.residuals, fit.by_row.leverage, fit.by_row.cooks_d)
                ),
                *([number(slope_without(fit, index))] if has_slope else []),
            )
            for index in scene.flagged[:MOST_FLAGGED]
        ],
    )
