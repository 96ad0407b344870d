"""The browser's way in to Python: a document goes in, and a frame or a command's answer comes out.

These are Flask routes on Dash's server, not Dash callbacks; docs/architecture.md gives the reasons.
"""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

import numpy as np
import orjson
from flask import Blueprint, Response, abort, request
from pydantic import BaseModel, ValidationError

from regression_explorer.ask import Ask, Question
from regression_explorer.datasets.table import DataError
from regression_explorer.launch import Launch
from regression_explorer.routes import ROUTES
from regression_explorer.tables import NotCached, Tables


def to_json(answer: object) -> bytes:
    """NaN becomes null."""
    return orjson.dumps(answer, default=_plain, option=orjson.OPT_SERIALIZE_NUMPY)


def _plain(value: Any) -> object:
    if isinstance(value, BaseModel):
        return value.model_dump()
    if isinstance(value, np.ndarray):
        return value.tolist()
    return value.to_plotly_json()


def _refusal(message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> Response:
    return Response(message, status, mimetype="text/plain")


def api(launch: Launch, tables: Tables) -> Blueprint:
    routes = Blueprint("api", __name__)

    def answer(handlers: Mapping[str, Callable[[Ask], object]], name: str) -> Response:
        if name not in handlers:
            abort(HTTPStatus.NOT_FOUND)
        # A page on another site can post forms and plain text here unasked, but not this type.
        if request.mimetype != "application/octet-stream":
            abort(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        # One line of JSON, then perhaps a file. A form upload would be spooled to disk.
        line, newline, file = request.get_data(cache=False).partition(b"\n")
        question = Question.model_validate_json(line)
        ask = Ask(
            question.document, question.screen, question.args, file if newline else None, tables, launch
        )
        return Response(to_json(handlers[name](ask)), mimetype="application/json")

    @routes.post("/frame/<name>")
    def frame(name: str) -> Response:
        return answer(ROUTES.views, name)

    @routes.post("/command/<name>")
    def command(name: str) -> Response:
        return answer(ROUTES.commands, name)

    @routes.get("/course/<int:index>")
    def course_file(index: int) -> Response:
        if index >= len(launch.files):
            abort(HTTPStatus.NOT_FOUND)
        return Response(launch.files[index].read(), mimetype="application/octet-stream")

    @routes.errorhandler(DataError)
    def bad_data(error: DataError) -> Response:
        return _refusal(str(error))

    @routes.errorhandler(ValidationError)
    def bad_document(error: ValidationError) -> Response:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the document"
        return _refusal(f"The work is damaged at {where}: {first['msg']}.")

    @routes.errorhandler(NotCached)
    def not_cached(_: NotCached) -> Response:
        return _refusal("Send the file again.", HTTPStatus.CONFLICT)

    return routes
