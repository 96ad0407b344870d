"""The one way in for every frame and command. It loads no Flask, Dash, Plotly or pandas."""

from collections.abc import Sequence
from functools import partial
from http import HTTPStatus
from threading import Event

from regression_explorer.ask import Answers, Ask
from regression_explorer.engine.cache import Tables
from regression_explorer.engine.first import FIRST_ANSWERS
from regression_explorer.engine.refusals import UNKNOWN, Refusal, refusal_for
from regression_explorer.engine.wire import read_question, to_json

__all__ = ["Refusal", "answer"]

_TABLES = Tables()


def _answers_for(name: str) -> Answers:
    if name in FIRST_ANSWERS:
        return FIRST_ANSWERS
    from regression_explorer.engine.registry import ANSWERS

    if name not in ANSWERS:
        raise Refusal(UNKNOWN, HTTPStatus.NOT_FOUND)
    return ANSWERS


def answer(
    name: str,
    body: bytes,
    *,
    tables: Tables = _TABLES,
    course_files: Sequence[str] = (),
    cancel: Event | None = None,
) -> bytes:
    """A frame, or a command's result, as JSON. Any failure raises `Refusal`.

    Args:
        name: Such as "frame/explore" or "command/open".
        body: One line of JSON with any of `document`, `screen` and `args`; then, for a file that has not
            been sent before, a line feed and its bytes.
        tables: Where parsed files are cached.
        course_files: The names to list in the Data menu.
        cancel: Set it, from another thread, to stop the child process that is reading the file.
    """
    try:
        answers = _answers_for(name)
        question, file = read_question(body)
        table_of = partial(tables.find, file=file, cancel=cancel)
        grid_of = partial(tables.grid, file=file, cancel=cancel)
        ask = Ask(question.document, question.screen, question.args, file, table_of, grid_of, course_files)
        return to_json(answers[name](ask))
    except Exception as error:
        raise refusal_for(error) from None
