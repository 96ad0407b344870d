"""The Matrix page's frame, and the marks that follow the pointer."""

from regression_explorer.ask import Answers, Ask
from regression_explorer.components.plots.thinning import DRAW_ALL
from regression_explorer.components.text.quantities import in_full
from regression_explorer.components.ui.frame import Frame
from regression_explorer.components.ui.guesses import flag_guesses
from regression_explorer.components.ui.toolbar import data_picker, new_column_button, rows_menu
from regression_explorer.datasets.limits import MEGABYTE
from regression_explorer.datasets.phrases import counted, listed
from regression_explorer.datasets.table import Column
from regression_explorer.model.columns import colouring, numeric_column, rows_in_view
from regression_explorer.model.filters import filter_words
from regression_explorer.model.memory import remembered
from regression_explorer.model.options.matrix import MOST_COLUMNS
from regression_explorer.model.unused import off_scale
from regression_explorer.pages.matrix.additions import fill_additions, model_words
from regression_explorer.pages.matrix.layers import row_layer, rows_layer
from regression_explorer.pages.matrix.panels import panels
from regression_explorer.pages.matrix.pickers import colour_key, groups_picker, outcome_picker
from regression_explorer.pages.matrix.pointing import Region, inside, nearest
from regression_explorer.pages.matrix.ranking import predictors, ranked
from regression_explorer.pages.matrix.selection import (
    Measure,
    Selection,
    plottable,
    shown_columns,
    starting_names,
)
from regression_explorer.pages.matrix.summary import Paging, fill_summary
from regression_explorer.stats.groups import codes_in

GRID_BYTES = MEGABYTE
"""About the most that its marks take, since thinning bounds their number."""


def group_of(ask: Ask) -> Column | None:
    """The category that colours the dots and divides the summary."""
    return colouring(ask.full_table, ask.document.model, ask.document.group)


def _selection(ask: Ask, columns: list[Column]) -> Selection:
    model = ask.document.model
    return Selection.of(columns, model, rows_in_view(ask.full_table, model.where), group_of(ask))


def frame(ask: Ask) -> Frame:
    full, source, model, options = (
        ask.full_table,
        ask.document.source,
        ask.document.model,
        ask.document.matrix,
    )
    numeric = plottable(full, model)
    outcome = numeric_column(full, options.outcome if options.outcome in numeric else model.y)
    ranking = ranked(full, model, outcome)
    names = starting_names(numeric, list(ranking)) if options.columns is None else options.columns
    selection = _selection(ask, shown_columns(numeric, outcome, names))
    n_rows, plotted, summarised = len(selection.rows), options.view == "plots", options.view == "summary"
    codes = [] if selection.codes is None or not plotted else codes_in(selection.codes)

    page = Frame(text=_words(ask, selection, len(numeric)))
    page.flag({options.view: n_rows, options.ranking: True, "empty": not n_rows})
    flag_guesses(page, ask.table)
    page.panels = {
        "data-picker": data_picker(source.kind, source.name, ask.course_files),
        "matrix-outcome": outcome_picker(numeric, outcome.name),
        "matrix-groups": groups_picker(full, model, "Group by" if summarised else "Colour by"),
        "matrix-rows": rows_menu(full, model) if full.n_rows else [],
        "matrix-new": new_column_button(full),
        "matrix-key": colour_key(group_of(ask), codes),
    }
    page.facts = {"numeric": list(numeric), "most": MOST_COLUMNS, "ranking": [], "summary": None}
    page.facts |= {"columns": [], "panels": [], "layer": {}} if summarised else _grid(ask, selection)
    if n_rows and summarised:
        fill_summary(page, full, model, group_of(ask), Paging.model_validate(ask.args))
    if n_rows and options.ranking == "added":
        fill_additions(page, full, ask.scene)
    elif n_rows:
        page.facts["ranking"] = predictors(ranking, model, outcome.name, n_rows)
        alone = "The table has no other column of measurements."
        page.text |= {
            "heading": "Strongest predictors of ",
            "outcome": selection.measures[0].variable.term,
            "ranking": f"Click a predictor{'' if summarised else ' or a panel'} to fit it."
            if ranking
            else alone,
        }
        if model.others or model.degree > 1:
            page.text["model"] = f"A click fits one straight line, in place of {model_words(model)}."
    return page


def _grid(ask: Ask, selection: Selection) -> dict[str, object]:
    """Remembered, so that holding a column or changing the ranking does not draw a million rows again."""
    view, group, measures = ask.document.matrix.view, group_of(ask), selection.measures

    def make() -> dict[str, object]:
        layer = rows_layer(selection) if view == "plots" else {}
        return {"columns": list(map(_heading, measures)), "panels": panels(selection), "layer": layer}

    shown = tuple((measure.column.name, measure.scale) for measure in measures)
    key = "grid", view, shown, ask.document.model.where, group and (group.name, group.levels)
    return remembered(ask.full_table, key, make, lambda _: GRID_BYTES)


def _heading(measure: Measure) -> dict[str, object]:
    variable = measure.variable
    return {"name": variable.name, "term": variable.term, "title": variable.axis_title, "span": measure.span}


def _words(ask: Ask, selection: Selection, n_numeric: int) -> dict[str, str]:
    full, model, pair, options = ask.full_table, ask.document.model, ask.document.pair, ask.document.matrix
    n_rows, outcome = len(selection.rows), selection.measures[0].column.name
    words = {
        "columns": f"{len(selection.measures)} of {n_numeric:,}",
        "rows": counted(n_rows, "row"),
        "scales": _off_scale(ask),
        "empty": "The matrix compares the columns of a table, and a blank canvas has none.",
    }
    if options.view != "summary":
        gaps = selection.incomplete
        missing = f"{gaps:,} with gaps; each pair uses its complete rows" if gaps else "none missing"
        words["rows"] += f" · {missing}"
    if model.where:
        words["subset"] = (
            f"Only the rows where {filter_words(full, model.where)}: {n_rows:,} of {full.n_rows:,}."
        )
    used = (model.x, model.y, *model.others) if options.ranking == "added" else (outcome,)
    if ids := [column.name for column in full.numeric if column.is_id and column.name not in used]:
        words["ids"] = f"Ids are not ranked: {listed(ids)}."
    if pair.n_edits:
        shown = "summary" if options.view == "summary" else "matrix"
        words["edits"] = (
            f"The {shown} is of the table as loaded, without your edits to {pair.y} against {pair.x}."
        )
    if n_rows > DRAW_ALL and options.view == "plots":
        words["thinned"] = "Rows that overlap share a dot. Every row counts in r, the lines and the bars."
    return words


def _off_scale(ask: Ask) -> str:
    """Whether or not the columns have panels, since the ranking and the summary use them too."""
    model = ask.document.model
    measures = _selection(ask, [ask.full_table.column(name) for name in (model.x, model.y)]).measures
    return " ".join(
        f"{one.variable.term} cannot use {counted(one.n_off_scale, 'row')}, "
        f"with {off_scale(one.column.name, one.scale)}."
        for one in measures
        if one.scale and one.n_off_scale
    )


def _pointed_at(ask: Ask) -> tuple[Selection, Region]:
    region = Region.model_validate(ask.args)
    return _selection(ask, [numeric_column(ask.full_table, name) for name in region.columns]), region


def hover(ask: Ask) -> dict[str, object] | None:
    selection, region = _pointed_at(ask)
    place = nearest(selection, region)
    if place is None:
        return None
    measures = {measure.variable.name: measure for measure in selection.measures}
    facts = [
        f"{name}: {in_full(measures[name].variable, measures[name].stored[place])}"
        for name in (region.y, region.x)
    ]
    row, group = int(selection.rows[place]), group_of(ask)
    if group and (level := group.cell(row - 1)):
        facts.append(f"{group.name}: {level}")
    return {"name": ask.scene.name(row), "facts": facts, "layer": row_layer(selection, place)}


def brush(ask: Ask) -> dict[str, object]:
    selection, region = _pointed_at(ask)
    marked = inside(selection, region)
    words = f"{len(marked):,} of {counted(len(selection.rows), 'row')} marked."
    return {"words": words, "layer": rows_layer(selection, marked)}


ANSWERS: Answers = {"frame/matrix": frame, "command/matrix-hover": hover, "command/matrix-brush": brush}
