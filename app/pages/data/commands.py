"""Opening data. The browser puts the answer in the document."""

from base64 import b64encode

from regression_explorer.ask import Answers, Ask
from regression_explorer.components.text.numbers import plain
from regression_explorer.datasets.gallery import GALLERY
from regression_explorer.datasets.phrases import counted
from regression_explorer.datasets.reading.lists import is_two_lists, read_lists
from regression_explorer.datasets.snapshots import snapshot
from regression_explorer.datasets.table import DataError
from regression_explorer.model.document import Document, Source, content_hash
from regression_explorer.model.edits import gallery_model
from regression_explorer.model.model import Model
from regression_explorer.model.pair import Pair
from regression_explorer.model.settings import Settings

MOST_WITH_RESIDUAL_LINES = 250


class Opening(Settings):
    source: Source


def open_data(ask: Ask) -> Document:
    """A fresh document for some data. Layers and lessons carry over from the one now open."""
    source = Opening.model_validate(ask.args).source
    if source.kind == "file" and ask.file is not None:
        source = source.model_copy(update={"hash": content_hash(ask.file)})
    table = ask.table_of(source)
    entry = GALLERY[source.name] if source.kind == "gallery" else None
    model = gallery_model(entry.stem) if entry else Model(x=table.x, y=table.y)
    calm = model.where is not None or table.n_rows <= MOST_WITH_RESIDUAL_LINES
    # On new data the outlier switch should move the slope, wherever the last one was put.
    afresh = {"residual_lines": calm, "placement": "far-off"}
    return Document(
        source=source.read_as(table),
        model=model,
        pair=Pair(x=model.x, y=model.y),
        group=entry.group if entry else None,
        explore=ask.document.explore.model_copy(update=afresh),
        lessons=ask.document.lessons,
    )


class Typed(Settings):
    text: str


def two_lists(ask: Ask) -> dict[str, object]:
    """The file that two lists make. A fault is no refusal of the request, since most text is unfinished."""
    text = Typed.model_validate(ask.args).text
    try:
        table = read_lists(text)
    except DataError as error:
        return {"meant": is_two_lists(text), "fault": str(error)}
    return {
        "meant": is_two_lists(text),
        # As CSV it would be guessed at again, and a last point could be taken for a total.
        "file": b64encode(snapshot(table)).decode(),
        "read": counted(table.n_rows, "point"),
        "rows": [[column.name, *map(plain, column.values)] for column in table.columns],
    }


ANSWERS: Answers = {"command/open": open_data, "command/lists": two_lists}
