"""Puts work on a table: work from the autosave, a saved file or a link, and work whose file is read anew."""

from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from regression_explorer.ask import Answers, Ask
from regression_explorer.datasets.phrases import counted
from regression_explorer.datasets.table import DataError
from regression_explorer.model.document import Document
from regression_explorer.model.edits import scene_of
from regression_explorer.model.rereading import Rereading, carried
from regression_explorer.model.saved import check_rows, read_saved
from regression_explorer.model.settings import Settings
from regression_explorer.model.worksheet import Worksheet
from regression_explorer.pages.explore.commands import changed_axes


class Restoring(Settings):
    header: str
    check_table: bool = True
    """False for work that only waits behind Undo, whose file is not worth reading yet."""


def restore(ask: Ask) -> dict[str, object]:
    """The document with every default filled in, and its page, if it can be shown; and any worksheet.

    A pin's view is checked only when it is shown, so that one cannot keep a student from the other answers.
    """
    restoring = Restoring.model_validate(ask.args)
    header, files = read_saved(restoring.header, ask.file)
    source = header.source
    if restoring.check_table or ask.file is not None:
        table = ask.table_of(source, file=files.get(source.hash))
        check_rows(header, table)
        scene_of(table, header.model, header.pair, header.group)
        header = header.model_copy(update={"source": source.read_as(table)})
    worksheet = {"worksheet": header.worksheet, "files": header.files} if header.worksheet else {}
    return {
        "document": header.model_dump(include=set(Document.model_fields)),
        "page": header.page,
        **worksheet,
    }


def worksheet_as_set(ask: Ask) -> Worksheet:
    header, _ = read_saved(Restoring.model_validate(ask.args).header)
    if not header.worksheet:
        raise DataError("There is no worksheet to set.")
    return header.worksheet.as_set()


class Correction(Settings):
    change: dict[str, Any]
    """Fields of ReadOptions."""


def reread(ask: Ask) -> dict[str, object]:
    """The document on the corrected reading, and a sentence on any edits that it could not keep."""
    old, change = ask.document, Correction.model_validate(ask.args).change
    try:
        options = ask.table.chosen.changed(change)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        raise DataError(
            f"The setting {'.'.join(map(str, first['loc']))} is refused: {first['msg']}."
        ) from None
    source = old.source.model_copy(update={"options": options, "resolved": None, "reading": ""})
    table = ask.table_of(source)
    new = carried(old, source.read_as(table), Rereading(ask.table, table, old.model))
    if new.pair.points:
        axes = changed_axes(replace(ask, document=new, args={"how": "include"}))
        new = new.model_copy(update={"pair": new.pair.model_copy(update=dict(axes))})
    n_lost = old.n_edits - new.n_edits
    lost = f"This reading has no place for {counted(n_lost, 'edit')}. Undo goes back, as does the Save menu."
    return {"document": new, "lost": lost if n_lost else ""}


ANSWERS: Answers = {
    "command/restore": restore,
    "command/worksheet-as-set": worksheet_as_set,
    "command/reread": reread,
}
