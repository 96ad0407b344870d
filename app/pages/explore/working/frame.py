"""Fills the Working tab."""

from regression_explorer.components.text.deviations import MOST_ROWS, deviation_tables, means_check
from regression_explorer.components.text.givens import KINDS, worked
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.components.text.typed import for_field
from regression_explorer.components.text.working import working_note, working_table, working_units
from regression_explorer.components.ui.frame import CONCEALED, Frame
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.scene import Scene
from regression_explorer.model.variable import NUMBER
from regression_explorer.pages.explore.hiding import waits_for


def fill_working(frame: Frame, scene: Scene, options: ExploreOptions) -> None:
    if options.working_from == "data":
        _from_rows(frame, scene, options)
    else:
        _from_givens(frame, options)


def _from_rows(frame: Frame, scene: Scene, options: ExploreOptions) -> None:
    frame.text["working-note"] = working_note(scene)
    frame.text["working-units"] = working_units(scene)
    if not scene.is_simple:
        frame.tables["working"] = TextTable((), [])
        return
    line = scene.line
    frame.tables["working"] = working_table(line, options.level)
    if not line.has_line:
        return
    frame.text["means-check"] = means_check(line)
    if line.n > MOST_ROWS:
        frame.flags.append("many-rows")
        return
    concealed = {name: CONCEALED[1] for name in ("fitted", "residual") if waits_for(options, name)}
    frame.tables |= deviation_tables(line, scene.kept.rows, concealed)
    frame.facts["deviations"] = scene.kept.rows
    frame.flags.append("deviations")


def _from_givens(frame: Frame, options: ExploreOptions) -> None:
    givens = options.summaries.model_dump(exclude_none=True)
    found = worked(givens, options.level, options.exercise)
    frame.inputs |= {f"summary-{name}": for_field(NUMBER, value) for name, value in givens.items()}
    frame.flags += [f"given-{name}" for name in sorted({*KINDS[options.exercise].gives, *givens})]
    frame.flag({"summaries": True, "givens": givens, "given-sign": found.lacks_sign})
    frame.text["working-fault"] = found.fault
    frame.text["conclusions"] = "\n".join(found.conclusions)
    if found.table:
        frame.tables["working"] = found.table
