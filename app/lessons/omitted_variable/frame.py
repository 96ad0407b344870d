"""The frames of the lesson “Omitted variable”, and its model for Explore."""

import numpy as np

from regression_explorer.ask import Ask
from regression_explorer.components.plots.axes import Axis
from regression_explorer.components.ui.elements import as_value, picker
from regression_explorer.components.ui.frame import CONCEALED, Frame
from regression_explorer.datasets.gallery import load_gallery
from regression_explorer.datasets.phrases import shortened
from regression_explorer.datasets.table import Column, DataError, Table
from regression_explorer.datasets.writer import table_csv
from regression_explorer.lessons.drawing import roomy
from regression_explorer.lessons.lesson import blocked, slider_values
from regression_explorer.lessons.omitted_variable import answers
from regression_explorer.lessons.omitted_variable.plots import Study, study_frame
from regression_explorer.lessons.own_data import LONGEST_NAME, ONLY_PART, named, obstacle, snug_axes
from regression_explorer.model.changes import revised
from regression_explorer.model.edits import gallery_scene, scene_of
from regression_explorer.model.model import Model
from regression_explorer.model.options.lessons import LARGEST_CONFOUNDED, OmittedVariable
from regression_explorer.stats.adjusted import confounded, holding
from regression_explorer.stats.centring import Floats
from regression_explorer.stats.fit import fit_line
from regression_explorer.stats.simulation import normal_draws

SIMULATED, SAT, OWN, HELD = range(4)
SAT_DATA, SAT_SHARE = "sat-spending", "frac"
NO_THIRD = "It has no third column of numbers to hold fixed. Try the penguins, or the wages."


def lesson_frame(ask: Ask) -> Frame:
    options = ask.document.lessons.omitted_variable
    if options.step == OWN:
        return own_frame(options, ask)
    return sat_frame(options) if options.step == SAT else simulated_frame(options)


def opening(ask: Ask) -> dict[str, object]:
    """For Explore: the step's data, unless it is the user's own, and the change that gives its model."""
    options = ask.document.lessons.omitted_variable
    if options.step == OWN:
        thirds = _third_columns(ask)
        if not thirds:
            raise DataError(NO_THIRD)
        return {"change": _holding_only(ask.document.model, _chosen(options, thirds))}
    if options.step == SAT:
        return {"source": {"kind": "gallery", "name": SAT_DATA}, "change": {"hold": [SAT_SHARE]}}
    columns = (Column(name, "number", values) for name, values in zip("xyz", _sample(options), strict=True))
    return {
        "source": {"kind": "file", "name": "Omitted variable (simulated).csv"},
        "csv": table_csv(Table(tuple(columns), x="x", y="y")),
        "change": {"x": "x", "y": "y", "hold": ["z"]},
    }


def _sample(options: OmittedVariable) -> tuple[Floats, Floats, Floats]:
    draws = normal_draws(options.seed, 3, LARGEST_CONFOUNDED)[:, : options.n]
    return confounded(draws, options.slope, options.on_x, options.on_y)


def simulated_frame(options: OmittedVariable) -> Frame:
    x, y, z = _sample(options)
    fit, held = fit_line(x, y), holding(x, y, z)
    is_last, revealed, bias = options.step == HELD, options.revealed, fit.slope - options.slope
    x_span = roomy((-4, 4), x)
    ends = np.array(x_span)
    y_span = roomy((-6, 6), y, held.at(x) + held.by_row.residuals, fit.at(ends), options.slope * ends)
    # In the last step, the true slope is the answer.
    truth = options.slope if revealed or not is_last else None
    axes = Axis("x", x_span), Axis("y", y_span)
    study = Study(fit, z, "hidden z", held, axes, is_simulated=True, truth=truth, adjusts=is_last)
    frame = study_frame(study, revealed)

    slopes = {"true-slope": truth, "slope": fit.slope}
    slopes |= {"bias": bias, "adjusted-slope": held.by_term.x.estimate} if revealed else {}
    frame.stats |= dict.fromkeys(("true-slope", "bias", "adjusted-slope"), CONCEALED)
    frame.stats |= {name: (one, answers.in_decimals(one)) for name, one in slopes.items() if one is not None}
    if revealed:
        frame.stats |= slider_values(options, on_x=2, on_y=1, slope=2, n=0)
    luck = ", without sampling luck: any gap is bias" if revealed else ""
    frame.text |= {
        "bias-label": f"Bias: {answers.direction(bias)}" if revealed else "Gap at large n",
        "note": f"{options.n:,} simulated rows{luck}.",
        "answer": answers.held_answer(study, bias) if is_last else answers.bias_answer(options, bias),
    }
    frame.flag(
        {"simulated": True, "causes": revealed, "third": revealed or is_last, "opens": revealed and is_last}
    )
    return frame


def sat_frame(options: OmittedVariable) -> Frame:
    scene = gallery_scene(SAT_DATA)
    fit, z = scene.line, scene.values_of(load_gallery(SAT_DATA).column(SAT_SHARE))
    study = Study(fit, z, "share taking the SAT", holding(fit.x, fit.y, z), snug_axes(scene, fit))
    frame = _real_frame(study, options.revealed)
    frame.text |= {"note": "The 50 US states, 1994–95.", "answer": answers.sat_answer(study)}
    frame.flag({"third": options.revealed})
    return frame


def own_frame(options: OmittedVariable, ask: Ask) -> Frame:
    thirds = _third_columns(ask)
    if not thirds:
        frame = blocked(NO_THIRD)
        frame.panels["third-picker"] = []
        return frame
    column = _chosen(options, thirds)
    frame = _holding_frame(ask, column, options.revealed)
    frame.panels["third-picker"] = picker(
        "Hold fixed",
        None,
        [(name, name) for name in thirds],
        data_action="lesson-column",
        data_chosen=as_value(column.name),
    )
    return frame


def _third_columns(ask: Ask) -> dict[str, Column]:
    model = ask.document.model
    return {c.name: c for c in ask.full_table.numeric if c.name not in (model.x, model.y) and not c.is_id}


def _chosen(options: OmittedVariable, thirds: dict[str, Column]) -> Column:
    return thirds.get(options.column or "") or next(iter(thirds.values()))


def _holding_only(model: Model, column: Column) -> dict[str, object]:
    """The change from the user's model to one straight line, with this column held fixed as a number."""
    category = [name for name in model.category if name != column.name]
    return {"hold": [column.name], "degree": 1, "by": None, "category": category}


def _holding_frame(ask: Ask, column: Column, revealed: bool) -> Frame:
    """On the very rows that Explore would fit, so that opening the model there changes no slope."""
    if ask.scene.x.levels:
        return blocked(obstacle(ask.scene.line, ask.scene.x))
    document, name = ask.document, shortened(column.title or column.name, LONGEST_NAME)
    model = revised(ask.table, document.model, _holding_only(document.model, column))
    scene = scene_of(ask.table, model, document.pair)
    fit = scene.line
    if reason := obstacle(fit, scene.x):
        return blocked(f"{reason} {scene.missing_words}".strip())
    z = scene.others_of(scene.kept)[column.name]
    held = holding(fit.x, fit.y, z)
    if held.by_model.refusal:
        return blocked(f"Holding {name} fixed takes four rows, and it must vary without fixing x exactly.")
    study = Study(fit, z, name, held, snug_axes(scene, fit))
    frame = _real_frame(study, revealed)
    notes = [
        named(scene),
        ONLY_PART if document.model.degree > 1 or set(document.model.others) - {column.name} else "",
        f"Added points take the mean of {name}." if scene.kept.rows[-1] > ask.table.n_rows else "",
        scene.missing_words,
    ]
    frame.text |= {"note": " ".join(filter(None, notes)), "answer": answers.own_answer(study)}
    frame.flag({"third": True})
    return frame


def _real_frame(study: Study, revealed: bool) -> Frame:
    frame, adjusted = study_frame(study, revealed), study.held.by_term.x.estimate
    frame.stats["slope"] = (study.fit.slope, answers.in_figures(study.fit.slope))
    frame.stats["adjusted-slope"] = (adjusted, answers.in_figures(adjusted)) if revealed else CONCEALED
    frame.flag({"opens": revealed})
    return frame
