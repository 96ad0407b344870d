"""What the Share menu asks: a short address for work that has no edits, and a link as a QR code."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field, ValidationError

from regression_explorer.ask import Answers, Ask
from regression_explorer.datasets.table import DataError, Table
from regression_explorer.model.document import Document, Source
from regression_explorer.model.filters import Range, Ticked
from regression_explorer.model.model import Model
from regression_explorer.model.names import names_of
from regression_explorer.model.options.lessons import LessonOptions
from regression_explorer.model.options.matrix import MatrixOptions
from regression_explorer.model.pair import Pair
from regression_explorer.model.settings import Name, Settings
from regression_explorer.model.view_names import Written, view_names
from regression_explorer.pages.data.commands import open_data
from regression_explorer.pages.explore.changing import use_names

MOST_IN_QR_CODE = 2_953


class Showing(Settings):
    page: Name = ""
    """Its address, such as "lessons/sampling"."""


def _in_view(work: Document, page: str) -> Document:
    """Work that has no edits, less what the page does not show. Explore's options count on every page."""
    lessons = {name: one for name, one in work.lessons if page == f"lessons/{name.replace('_', '-')}"}
    pair = Pair(x=work.pair.x, y=work.pair.y)
    axes = {f"{axis}_axis{on}" for axis in "xy" for on in ("", "_on") if getattr(work.pair, f"{axis}_axis")}
    return Document(
        # The reading's digest stands for the reading, which a request may leave out.
        source=work.source.model_copy(update={"resolved": None, "agreed": ()}),
        model=work.model,
        pair=pair.model_copy(update=work.pair.model_dump(include=axes)),
        group=work.group,
        explore=work.explore,
        matrix=work.matrix if page == "matrix" else MatrixOptions(),
        lessons=LessonOptions(**lessons),
    )


def _model_names(table: Table, model: Model, usual: Model) -> Written:
    """A filter from the Rows menu is left to the view's names."""
    if isinstance(model.where, Ticked | Range):
        model, usual = (one.model_copy(update={"where": None}) for one in (model, usual))
    return [] if model == usual else names_of(table, model, usual)


def _opened(ask: Ask, fresh: Document, names: Written) -> Document:
    given = {name: [value for key, value in names if key == name] for name, _ in names}
    named = use_names(replace(ask, document=fresh, args={"names": given}))
    return Document.model_validate(dict(fresh) | named)


def short_names(ask: Ask) -> Written | None:
    """The model's and the view's names, if an address of those and the data's name opens what is on show."""
    page, held = Showing.model_validate(ask.args).page, ask.document.source
    source = Source(kind=held.kind, name=held.name, hash=held.hash)
    if ask.document.n_edits or held.options != source.options:
        return None
    work = _in_view(ask.document, page)
    try:
        fresh = open_data(replace(ask, document=Document(), args={"source": source}))
        names = _model_names(ask.table, work.model, fresh.model)
        names += view_names(work, ask.table, _opened(ask, fresh, names))
        return names if _in_view(_opened(ask, fresh, names), page) == work else None
    except (DataError, ValidationError):
        return None


class Link(Settings):
    link: Annotated[str, Field(min_length=1)]


def qr_code(ask: Ask) -> str:
    """An SVG image, as a data: address. Dark on white in any theme, which is what cameras expect."""
    import segno

    link = Link.model_validate(ask.args).link
    if len(link.encode()) > MOST_IN_QR_CODE:
        raise DataError(
            f"This link is too long for a QR code, which holds {MOST_IN_QR_CODE:,} characters. "
            "Share the data without edits, or send the link itself."
        )
    return segno.make_qr(link).svg_data_uri(light="white", omitsize=True)


ANSWERS: Answers = {"command/short-names": short_names, "command/qr-code": qr_code}
