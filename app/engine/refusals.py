"""Every failure as one plain line, which the browser shows as it is."""

import logging
import traceback
from http import HTTPStatus

from pydantic import ValidationError

from regression_explorer.datasets.phrases import shortened
from regression_explorer.datasets.reading.guard import Cancelled
from regression_explorer.datasets.table import DataError
from regression_explorer.engine.cache import NotCached
from regression_explorer.model.saved import FileNeeded
from regression_explorer.model.worksheet import PAST_LIMIT

LONGEST_MESSAGE = 1_000
MOST_FAULTS_LISTED = 1_000
UNKNOWN = "The server does not know that request. Reload the page."

_log = logging.getLogger(__name__)


class Refusal(Exception):
    """Its message is one line for the user. Its `status` is HTTP's, whatever carries it."""

    def __init__(self, message: str, status: int = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(shortened(" ".join(message.splitlines()), LONGEST_MESSAGE))
        self.status = status


def refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, DataError):
        return Refusal(str(error))
    if isinstance(error, ValidationError):
        return Refusal(_damage(error))
    if isinstance(error, Cancelled):
        return Refusal("The reading was cancelled.")
    if isinstance(error, NotCached | FileNeeded):
        return Refusal("Send the file again.", HTTPStatus.CONFLICT)
    # An exception's message can quote a cell, so the log gets only its type and where it arose.
    _log.error("%s at\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    cause = "ran out of memory" if isinstance(error, MemoryError) else "met a fault"
    return Refusal(f"The app's server {cause}. Your work is kept.", HTTPStatus.INTERNAL_SERVER_ERROR)


def _damage(error: ValidationError) -> str:
    # Faults can only be listed all at once, and a million of them would fill the memory.
    if error.error_count() > MOST_FAULTS_LISTED:
        return "The work is damaged in many places."
    first = error.errors(include_input=False)[0]
    if first["type"] == PAST_LIMIT:
        return first["msg"]
    where = ".".join(map(str, first["loc"])) or "the document"
    return f"The work is damaged at {where}: {first['msg']}."
