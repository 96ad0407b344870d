"""A worksheet: views pinned in order, each with a question and perhaps an answer. See docs/saved-work.md.

It lies beside the document and not in it, since a drag sends the whole document.
"""

from collections.abc import Sized
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from regression_explorer.datasets.limits import MAX_BYTES, MEGABYTE
from regression_explorer.model.document import Document
from regression_explorer.model.settings import Settings

PAST_LIMIT = "past_limit"
"""The type of a validation error that is no damage, and whose message is fit to show as it is."""

MOST_PINS = 200
LONGEST_HEADING = 200
"""Also of the title and the student's name."""
LONGEST_QUESTION = 5_000
LONGEST_ANSWER = 10_000
MOST_ASKED_BYTES = 4 * MEGABYTE
"""All of the text and views, as JSON. Past this, no pin or question can be added to."""
MOST_ANSWERED_BYTES = 5 * MEGABYTE
"""The same for answers, so that the fullest worksheet can still be done."""
MOST_LINE_BYTES = 6 * MEGABYTE
"""As stored. Opening fills in any newer fields, and what is then saved must open too."""
MOST_DATA_BYTES = MAX_BYTES
"""All of the data files together, so that one request can carry them."""

LIMITS = {
    "pins": MOST_PINS,
    "heading": LONGEST_HEADING,
    "question": LONGEST_QUESTION,
    "answer": LONGEST_ANSWER,
    "asked_bytes": MOST_ASKED_BYTES,
    "answered_bytes": MOST_ANSWERED_BYTES,
    "line_bytes": MOST_LINE_BYTES,
    "data_bytes": MOST_DATA_BYTES,
}
"""For the browser, which refuses at the moment that a limit would be passed."""


def _at_most(most: int, whole: str, parts: str = "characters") -> BeforeValidator:
    def check(value: object) -> object:
        if isinstance(value, Sized) and len(value) > most:
            words = {"words": f"{whole} has more than the limit of {most:,} {parts}."}
            raise PydanticCustomError(PAST_LIMIT, "{words}", words)
        return value

    return BeforeValidator(check)


Id = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,64}$")]
Page = Annotated[str, Field(max_length=200, pattern="^([a-z0-9-]+(/[a-z0-9-]+)*)?$")]
"""An address inside the app. Empty for Explore."""
Question = Annotated[str, _at_most(LONGEST_QUESTION, "A question")]
"""Markdown."""


class View(Settings):
    page: Page = ""
    document: Document


class Pin(Settings):
    id: Id
    """It outlasts every edit, so that an answer follows its question into a corrected worksheet."""
    heading: Annotated[str, _at_most(LONGEST_HEADING, "A heading")] = ""
    question: Question = ""
    view: View
    """As it was set."""
    answer: Annotated[str, _at_most(LONGEST_ANSWER, "An answer")] = ""
    """Plain text, in which 2*3*4 and <5 mean what they say."""
    kept: View | None = None
    """The view that supports the answer."""
    draft: View | None = None
    """The view that the student is working on."""
    withdrawn: bool = False
    """A corrected worksheet no longer has the question. It stays for the sake of its answer."""

    @property
    def shown(self) -> View:
        """The view that is handed in."""
        return self.kept or self.view

    @property
    def views(self) -> dict[str, View]:
        """By their fields' names."""
        views = {"view": self.view, "kept": self.kept, "draft": self.draft}
        return {name: view for name, view in views.items() if view}


class Worksheet(Settings):
    id: Id
    title: Annotated[str, _at_most(LONGEST_HEADING, "The worksheet's title")] = ""
    student: Annotated[str, _at_most(LONGEST_HEADING, "The student's name")] = ""
    pins: Annotated[list[Pin], Field(fail_fast=True), _at_most(MOST_PINS, "The worksheet", "pins")] = Field(
        default_factory=list
    )

    @model_validator(mode="after")
    def _pins_are_told_apart(self) -> Self:
        if len({pin.id for pin in self.pins}) < len(self.pins):
            raise ValueError("two pins have one id")
        return self

    def as_set(self) -> "Worksheet":
        """What a class is given."""
        asked = [pin for pin in self.pins if not pin.withdrawn]
        pins = [Pin(id=pin.id, heading=pin.heading, question=pin.question, view=pin.view) for pin in asked]
        return Worksheet(id=self.id, title=self.title, pins=pins)
