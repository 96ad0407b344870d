"""Fills the tabs beside the scatter. Only the open one is worked out."""

from regression_explorer.components.text import output
from regression_explorer.components.text.sentences import (
    intercept_sentence,
    r2_sentence,
)
from regression_explorer.components.text.text_table import TextTable
from regression_explorer.components.ui.frame import Frame
from regression_explorer.model.options.explore import ExploreOptions
from regression_explorer.model.scene import Scene
from regression_explorer.pages.explore.hiding import waits_for
from regression_explorer.pages.explore.prediction import fill_prediction
from regression_explorer.pages.explore.working.frame import fill_working

LONG_TERM = 14
"""Characters. A longer name leaves its numbers no room beside it."""
LONG_ERROR = 8
"""Characters. A standard error tells how long its row's numbers run, and a drag hardly changes it."""
WIDE_NUMBERS = 30
"""The characters of an estimate, its error, t and p that one line holds on the smallest projector."""
_ESTIMATES = ("coefficients", "group-lines")


def _width(table: TextTable) -> int:
    """Of the columns between the names and the intervals, in characters."""
    return sum(max(map(len, column)) for column in list(zip(*table.rows, strict=True))[1:-1])


def fill_tab(frame: Frame, scene: Scene, options: ExploreOptions) -> None:
    """Output, Predict or Working. Rows also depends on the screen."""
    fillers = {"output": fill_output, "predict": fill_prediction, "working": fill_working}
    frame.flags.append(f"tab-{options.tab}")
    if part := waits_for(options, options.tab):
        frame.flags.append(f"tab-waits-for-{part}")
    elif options.tab in fillers:
        fillers[options.tab](frame, scene, options)


def fill_output(frame: Frame, scene: Scene, options: ExploreOptions) -> None:
    fit = scene.fit
    for name, (caption, table) in output.output_tables(scene, options.level).items():
        frame.tables[name], frame.text[f"{name}-caption"] = table, caption
        frame.flags.append(f"table-{name}")
    header, terms = frame.tables["coefficients"].header, frame.tables["coefficients"].rows
    # An interval may wrap, but not between a number and its power of ten.
    whole = [
        (*cells, interval.replace(" × ", "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"))
        for *cells, interval in terms
    ]
    frame.tables["coefficients"] = TextTable(header, whole)
    long_numbers = not scene.is_simple and any(len(error) > LONG_ERROR for _, _, error, *_ in terms)
    frame.flag({"long-terms": long_numbers or any(len(name) > LONG_TERM for name, *_ in terms)})
    frame.flag(
        {
            "wide-numbers": any(
                _width(frame.tables[name]) > WIDE_NUMBERS for name in _ESTIMATES if name in frame.tables
            )
        }
    )
    frame.text["output-notes"] = " ".join(output.output_notes(scene))
    frame.shares["explained"] = fit.by_model.r2
    frame.text["intercept-sentence"] = intercept_sentence(fit, scene.x, scene.y)
    frame.text["r2-sentence"] = r2_sentence(fit, scene.x, scene.y)
