"""The answers that make the opening picture, so that it shows while Python loads.

The questions are those that assets/js/shell/opening.js and Explore ask.
"""

import json
from contextlib import suppress
from typing import Any

from regression_explorer.engine import Refusal, answer
from regression_explorer.hosting.launch import Launch, holds_work

SAMPLE = "stopping-distance"
VIEWS = ("explore", "explore-pickers", "guesses")

Json = dict[str, Any]


class _Asker:
    def __init__(self, launch: Launch) -> None:
        self._files = [file.name for file in launch.files]
        self.known: list[Json] = []

    def _answer(self, name: str, question: Json, file: bytes | None = None) -> bytes:
        line = json.dumps(question).encode()
        return answer(name, line if file is None else b"\n".join([line, file]), course_files=self._files)

    def ask(self, name: str, args: Json, document: Json | None = None, file: bytes | None = None) -> Json:
        question: Json = {"args": args}
        if document:
            question["document"] = document | {"source": document["source"] | {"resolved": None}}
        body = self._answer(name, question, file)
        # A square must be drawn for the shape of its plot, which only the browser knows.
        if not document or body == self._answer(name, question | {"screen": {"shapes": {"scatter": 2.5}}}):
            size = None if file is None else len(file)
            self.known.append(
                {"name": name, "question": question, "file_bytes": size, "answer": body.decode()}
            )
        result: Json = json.loads(body)
        return result


def _opened(asker: _Asker, launch: Launch) -> Json:
    if not launch.opens:
        return asker.ask("command/open", {"source": {"kind": "gallery", "name": SAMPLE}})
    name, content = launch.files[0].name, launch.files[0].read()
    document: Json
    if holds_work(content):
        header, _, file = content.partition(b"\n")
        args = {"header": header.decode(errors="replace"), "check_table": True}
        document = asker.ask("command/restore", args, file=file)["document"]
    else:
        source = {"kind": "file", "name": name, "options": {}}
        document = asker.ask("command/open", {"source": source}, file=content)
    if launch.names:
        document |= asker.ask("command/use-names", {"names": dict(launch.names)}, document)
    return document


def opening_answers(launch: Launch) -> bytes:
    """Each with its question, for assets/js/site/opening.js."""
    asker = _Asker(launch)
    with suppress(Refusal):  # Python in the browser refuses it too, and there the page can say why.
        document = _opened(asker, launch)
        for view in VIEWS:
            asker.ask(f"frame/{view}", {}, document)
    return json.dumps(asker.known).encode()
