"""The worksheets that come with the app. Each is a TOML file here, named as it is in an address."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from regression_explorer.ask import Answers, Ask
from regression_explorer.datasets.gallery import load_gallery
from regression_explorer.datasets.phrases import quoted
from regression_explorer.datasets.table import DataError
from regression_explorer.model.document import Document, Source
from regression_explorer.model.edits import gallery_model
from regression_explorer.model.pair import Pair
from regression_explorer.model.settings import Name, Settings
from regression_explorer.model.worksheet import Pin, View, Worksheet

NAMES = ("twelve-exercises", "better-model")


@cache
def outline(name: str) -> dict[str, Any]:
    """Its `title`, what it is `about`, its gallery `data` and its `pins`."""
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text("utf-8"))


def bundled(name: str) -> Worksheet:
    """Students' answers are stored by the worksheet's id and the pins', so none of those may change."""
    sheet = outline(name)
    pins = [_pin(**{"data": sheet["data"]} | pin) for pin in sheet["pins"]]
    return Worksheet(id=name, title=sheet["title"], pins=pins)


def _pin(id: str, heading: str, question: str, data: str, page: str = "", **options: Any) -> Pin:
    source, model = Source(kind="gallery", name=data).read_as(load_gallery(data)), gallery_model(data)
    document = Document(source=source, pair=Pair(x=model.x, y=model.y), model=model, **options)
    return Pin(id=id, heading=heading, question=question, view=View(page=page, document=document))


class Wanted(Settings):
    name: Name


def bundled_worksheet(ask: Ask) -> dict[str, Worksheet]:
    name = Wanted.model_validate(ask.args).name
    if name not in NAMES:
        raise DataError(f"There is no worksheet named {quoted(name)}.")
    return {"worksheet": bundled(name)}


ANSWERS: Answers = {"command/bundled-worksheet": bundled_worksheet}
