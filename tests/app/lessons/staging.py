"""Asks for a lesson's frame at a step."""

import json
from pathlib import Path

import pandas as pd

from regression_explorer.lessons.catalogue import LESSONS
from tests.app.asking import Asker

CSV = Path(__file__).parents[3] / "datasets" / "csv"
STEPS = [(name, step) for name, lesson in LESSONS.items() for step in range(len(lesson.steps))]
OWN_DATA = [
    *(("fit-a-line", {"step": step, "data": "own"}) for step in (1, 2, 3, 4)),
    ("regression-to-the-mean", {"step": 2}),
    *(("sampling", {"step": step}) for step in (1, 2)),
    ("omitted-variable", {"step": 2}),
    ("line-up", {"step": 1}),
]
asker = Asker()


def staged(name, document=None, *, step=0, reveal=True, **settings):
    """The document at a step, reached as the browser reaches it."""
    document = json.loads(json.dumps(document or asker.gallery("stopping-distance")))
    lessons, key = document["lessons"], LESSONS[name].key
    for to in [step, "next"][: 1 + reveal]:
        lessons[key] = asker.ask(f"command/lesson-{name}-step", document, args={"to": to})
    lessons[key] |= settings
    return document


def frame(name, document=None, **settings):
    return asker.ask(f"frame/lesson-{name}", staged(name, document, **settings))


def numbers(name, document=None, **settings):
    return {stat: value for stat, (value, _) in frame(name, document, **settings)["stats"].items()}


def table(**columns):
    return asker.file(pd.DataFrame(columns).to_csv(index=False), x="x", y="y")
