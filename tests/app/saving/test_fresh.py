"""What the browser is told of untouched documents. Any departure from this is listed as work."""

import json

import pytest

from regression_explorer.datasets.gallery import GALLERY
from regression_explorer.engine import answer
from regression_explorer.engine.wire import to_json
from regression_explorer.lessons.catalogue import LESSONS
from regression_explorer.saving.fresh import fresh


@pytest.mark.parametrize("stem", GALLERY)
def test_a_gallery_set_opens_as_the_browser_is_told(stem):
    question = to_json({"args": {"source": {"kind": "gallery", "name": stem}}})
    opened, told = json.loads(answer("command/open", question)), json.loads(to_json(fresh()))
    expected = told["document"] | {name: opened[name] for name in ("source", "explore")}
    for name, value in told["data"][stem]["opens"].items():
        expected[name] = expected[name] | value if name == "model" else value
    expected["pair"] = expected["pair"] | {axis: expected["model"][axis] for axis in "xy"}
    assert opened == expected


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_clicking_through_a_lesson_changes_only_what_the_browser_is_told(lesson):
    told = json.loads(to_json(fresh()))
    document, first = told["document"], told["document"]["lessons"][lesson.key]
    for beat in range(1, 2 * len(lesson.steps)):
        question = to_json({"document": document, "args": {"to": "next"}})
        options = json.loads(answer(f"command/lesson-{lesson.name}-step", question))
        step, revealed = divmod(beat, 2)
        staged = told["lessons"][lesson.key]["staged"][step][revealed]
        assert options == first | staged | {"step": step, "revealed": bool(revealed)}
        document = document | {"lessons": {lesson.key: options}}
