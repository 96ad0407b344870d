"""What a frame or a command is made from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from regression_explorer.datasets.reading.raw import RawGrid
from regression_explorer.datasets.table import Table
from regression_explorer.model.columns import full_table
from regression_explorer.model.document import Document, Source
from regression_explorer.model.edits import scene_of
from regression_explorer.model.picture import Picture
from regression_explorer.model.scene import Scene
from regression_explorer.model.screen import Screen


class TableOf(Protocol):
    def __call__(self, source: Source, *, file: bytes | None = ...) -> Table:
        """`file` takes the place of the request's own, where that holds several."""


@dataclass
class Ask:
    """One request from the browser. The table is looked up only if it is used."""

    document: Document
    screen: Screen
    args: dict[str, Any]
    """For a command, which checks them itself."""
    file: bytes | None
    table_of: TableOf
    grid_of: Callable[[Source], RawGrid]
    course_files: Sequence[str]

    @cached_property
    def table(self) -> Table:
        return self.table_of(self.document.source)

    @property
    def has_used_table(self) -> bool:
        return "table" in vars(self)

    @cached_property
    def full_table(self) -> Table:
        """With the model's new columns."""
        return full_table(self.table, self.document.model)

    @cached_property
    def scene(self) -> Scene:
        document = self.document
        return scene_of(self.table, document.model, document.pair, document.group, self.screen.frozen)

    @cached_property
    def picture(self) -> Picture:
        return Picture.seen(self.scene, self.document.explore)


Answers = Mapping[str, Callable[[Ask], object]]
"""What a feature offers the engine, by names such as "frame/explore" and "command/open"."""
