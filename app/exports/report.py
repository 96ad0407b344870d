"""The printable report: one HTML file, whose plots the browser draws into the places left for them."""

from base64 import b64encode
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from regression_explorer.ask import Ask
from regression_explorer.components.text.output import output_tables
from regression_explorer.components.ui.frame import Frame
from regression_explorer.datasets.phrases import counted
from regression_explorer.exports.changes import changes, row_ranges
from regression_explorer.exports.fields import scale_name
from regression_explorer.exports.findings import findings, typed_working
from regression_explorer.exports.plots import (
    IN_REPORT,
    Picture,
    PlotName,
    Size,
    explore_frame,
    is_thinned,
    pictures,
    view_facts,
)
from regression_explorer.exports.subject import (
    as_loaded,
    asked_prediction,
    data_name,
    file_stem,
    gallery_entry,
    model_facts,
    reading_facts,
)
from regression_explorer.model.filters import filter_words
from regression_explorer.model.scene import Scene
from regression_explorer.pages.explore.hiding import all_revealed
from regression_explorer.pages.explore.readouts import shown_readouts

MOST_MISSING_LISTED = 2000


def report(ask: Ask) -> dict[str, object]:
    facts = report_facts(ask, IN_REPORT)
    page = template("report.html").render(facts)
    return {"name": f"{file_stem(ask.document)}-report.html", "text": page, "plots": drawn(facts["plots"])}


def drawn(plots: dict[PlotName, Picture]) -> dict[PlotName, Picture]:
    return {name: picture for name, picture in plots.items() if not picture.lack}


def report_facts(ask: Ask, sizes: dict[PlotName, Size]) -> dict[str, Any]:
    """For fit.html."""
    document, scene = ask.document, ask.scene
    # The report tells everything, whatever a lecturer is keeping for a reveal.
    tab = "plots" if asked_prediction(ask) is None else "predict"
    options = all_revealed(document.explore).model_copy(update={"tab": tab})
    frame = explore_frame(ask, options, sizes)
    plots = pictures(frame, scene, sizes)
    edits = changes(scene)
    return {
        "scene": scene,
        "data": data_name(document),
        "source": _source(ask),
        "notes": [*(note.text for note in ask.table.notes), *_chosen_reading(ask)],
        "readouts": shown_readouts(frame),
        "found": findings(scene, as_loaded(ask).fit if edits else None, options),
        "captions": {key: caption for key, (caption, _) in output_tables(scene, options.level).items()},
        "typed": typed_working(scene, options),
        "plots": plots,
        "key": [*view_facts(scene, options), *_key(scene, frame)],
        "thinned": is_thinned(scene),
        "edits": edits,
        "tally": frame.text["edited"],
        "filtered": document.model.where and filter_words(ask.full_table, document.model.where),
    }


def _chosen_reading(ask: Ask) -> list[str]:
    return [f"It was {words}." for words in reading_facts(ask.document.source)]


def _source(ask: Ask) -> dict[str, str]:
    """The model, where its rows came from, and which were used. A fact that does not apply is empty."""
    scene, entry, where = ask.scene, gallery_entry(ask.document), ask.document.model.where
    facts = {"Data": data_name(ask.document), "Source": entry.source if entry else ""}
    for role, variable in (("Response, y", scene.y), ("Predictor, x", scene.x)):
        column = f", the column {variable.name}" if variable.words != variable.name else ""
        facts[role] = (
            scale_name(ask.full_table.column(variable.name))
            if variable.is_date
            else variable.axis_title + column
        )
    facts |= model_facts(scene)
    facts["Rows"] = f"{ask.table.n_rows:,} loaded, {scene.fit.by_model.n:,} in the fit"
    if where:
        n = counted(int(scene.loaded.chosen.sum()), "row")
        facts["Subset"] = f"Only the {n} in which {filter_words(ask.full_table, where)}"
    facts["Missing values"] = _unused(scene, "missing", "gaps") or (
        "None in the model’s columns" if scene.model.others else "None in x or y"
    )
    facts["Off the scale"] = _unused(scene, "scale")
    return facts


def _unused(scene: Scene, *kinds: str) -> str:
    found = [one for one in scene.unused if one.kind in kinds]
    if scene.missing > MOST_MISSING_LISTED:
        return " ".join(one.words for one in found)
    return ". ".join(f"{one.words.removesuffix('.')}: {row_ranges(one.rows)}" for one in found)


def _key(scene: Scene, frame: Frame) -> list[str]:
    """What the marks on the scatter mean, since a printed plot cannot be hovered."""
    solid = "The solid line is the fit, dotted beyond the data"
    if scene.x.levels or scene.model.by:
        solid = "The bars are the fitted means" if scene.x.levels else "The solid lines are the groups’ fits"
    solid += ", at typical values of what is held fixed" if scene.model.hold else ""
    marks = {
        f"{solid}.": scene.fit.by_model.has_line,
        f"The dashed line is {frame.text.get('compared-equation')}.": scene.compared
        and scene.compared.by_model.has_line,
        "Orange squares were added or moved.": scene.kept.find(scene.placed).size,
        "The ringed diamond is the outlier.": scene.kept.find([scene.outlier or 0]).size,
        "Open circles are left out of the fit.": len(scene.left_out),
        f"Colours and shapes show {scene.group and scene.group.name}.": scene.group,
        frame.text["outside"]: frame.text["outside"],
    }
    return [words for words, applies in marks.items() if applies]


def template(name: str) -> Template:
    return _environment().get_template(name)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("regression_explorer.exports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    assets = files("regression_explorer.assets")
    font = b64encode((assets / "fonts" / "inter.woff2").read_bytes()).decode()
    theme = (assets / "css" / "theme.css").read_text(encoding="utf-8")
    theme = theme.replace("../fonts/inter.woff2", f"data:font/woff2;base64,{font}")
    environment.globals |= {"theme": theme, "count": counted}
    return environment
