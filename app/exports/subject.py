"""What is being exported: the data's name and source, and the names of the files."""

import json
import zlib
from pathlib import PurePosixPath

from regression_explorer.ask import Ask
from regression_explorer.datasets.gallery import GALLERY, GallerySet
from regression_explorer.exports.text import slug
from regression_explorer.model.document import Document, Source
from regression_explorer.model.edits import scene_of
from regression_explorer.model.filters import filter_words
from regression_explorer.model.predicting import Answer, predicted
from regression_explorer.model.scene import Scene


def gallery_entry(document: Document) -> GallerySet | None:
    return GALLERY.get(document.source.name) if document.source.kind == "gallery" else None


def data_name(document: Document) -> str:
    if entry := gallery_entry(document):
        said = "simulated" in entry.title.lower()
        return f"{entry.title} (simulated)" if entry.simulated and not said else entry.title
    return document.source.name if document.source.kind == "file" else "Points placed on a blank canvas"


def data_facts(ask: Ask) -> list[str]:
    """The data and its filter, as the toolbar names them, and the reader's guesses that change a number."""
    where, guesses = ask.document.model.where, ", ".join(note.brief for note in ask.table.guesses)
    return [
        f"Data: {data_name(ask.document)}",
        f"Rows: {filter_words(ask.full_table, where)}" if where else "",
        f"Reading the file: {guesses}" if guesses else "",
    ]


def reading_facts(source: Source) -> list[str]:
    """What the user chose about how the data is read, which can drop rows as surely as an edit."""
    chosen = source.options.model_dump(mode="json")
    settings = ", ".join(
        f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in chosen.items()
    )
    return [f"read with {settings}"] if chosen else []


def model_facts(scene: Scene) -> dict[str, str]:
    """What the model has besides x, y and the filter, by heading. A fact that does not apply is left out."""
    model, used = scene.model, (scene.model.x, *scene.model.others)
    axes = (scene.y, scene.x)
    facts = {
        "Scales": ", ".join(f"{axis.name} as {axis.term}" for axis in axes if axis.scale),
        "Curve": {1: "", 2: "the square of x", 3: "the square and cube of x"}[scene.degree],
        "Fitted apart": f"each {model.by}" if model.by else "",
        "Held fixed": ", ".join(model.hold),
        "As categories": ", ".join(name for name in model.category if name in used),
        "New columns": "; ".join(model.new),
        "Standard errors": "" if model.se == "classical" else f"robust ({model.se.upper()})",
    }
    return {heading: words for heading, words in facts.items() if words}


def file_stem(document: Document) -> str:
    source = document.source
    return (source.kind != "blank" and slug(PurePosixPath(source.name).stem)) or "regression"


def rows_stem(document: Document) -> str:
    """Ends in a checksum of what the rows depend on.

    A browser saves a second file of one name as "name (1)", so a script would read the first, stale one.
    """
    pair = document.pair.model_dump_json(exclude={"x_axis", "y_axis", "x_axis_on", "y_axis_on"})
    model = document.model.model_dump_json(exclude={"se", "predict", "at"})
    source = document.source.model_dump_json(exclude={"resolved"})  # Only its digest is always sent.
    checksum = zlib.crc32(f"{source}{model}{pair}{document.group}".encode())
    return f"{file_stem(document)}-{checksum % 16**5:05x}"


def as_loaded(ask: Ask) -> Scene:
    return scene_of(ask.table, ask.document.model)


def asked_prediction(ask: Ask) -> Answer | None:
    """If a place was given, or the Predict tab is showing one."""
    model, options = ask.document.model, ask.document.explore
    asked = model.predict is not None or model.at or options.tab == "predict"
    return predicted(ask.scene, options.level) if asked else None
