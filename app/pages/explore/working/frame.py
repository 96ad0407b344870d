"""Fills the Working tab."""

from regression_explorer.components.text.text_table import TextTable
from regression_explorer.components.text.typed import for_field
from regression_explorer.components.text.working import (
    summaries_table,
    working_note,
    working_table,
    working_units,
)
from regression_explorer.components.ui.frame import Frame
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.scene import Scene
from regression_explorer.model.variable import NUMBER

SUMMARIES = {
    "n": "n",
    "mean_x": "Mean of x",
    "mean_y": "Mean of y",
    "r": "r",
    "sd_x": "SD of x",
    "sd_y": "SD of y",
    "covariance": "Covariance",
    "variance_x": "Variance of x",
}


def fill_working(frame: Frame, scene: Scene, options: ExploreOptions) -> None:
    if options.working_from == "data":
        frame.tables["working"] = (
            working_table(scene.line, options.level) if scene.is_simple else TextTable((), [])
        )
        frame.text["working-note"] = working_note(scene)
        frame.text["working-units"] = working_units(scene)
        return
    frame.flags.append("summaries")
    frame.inputs |= {
        f"summary-{name}": for_field(NUMBER, value) for name, value in options.summaries if value is not None
    }
    try:
        frame.tables["working"] = summaries_table(options.level, **options.summaries.model_dump())
    except ValueError as error:
        frame.text["working-note"] = str(error)
