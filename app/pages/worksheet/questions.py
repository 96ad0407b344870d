"""Questions as HTML, for the page, the presentation and the answering panel."""

from typing import Annotated

from pydantic import Field

from regression_explorer.ask import Answers, Ask
from regression_explorer.components.text.markdown import markdown_html
from regression_explorer.model.settings import Settings
from regression_explorer.model.worksheet import MOST_PINS, Question


class Questions(Settings):
    texts: Annotated[list[Question], Field(max_length=MOST_PINS, fail_fast=True)]


def questions_html(ask: Ask) -> list[str]:
    return [markdown_html(text) for text in Questions.model_validate(ask.args).texts]


ANSWERS: Answers = {"command/markdown": questions_html}
