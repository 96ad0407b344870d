"""What a lesson is: steps that each ask and then reveal, and a frame for each."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from regression_explorer.ask import Answers, Ask
from regression_explorer.components.text.numbers import MINUS, UNDEFINED
from regression_explorer.components.ui.frame import Frame
from regression_explorer.model.options.lessons import Progress

LEVEL = 0.95
MOST_TRIES = 3
READOUT_ROOM = 39
"""How many characters fit across a row of readouts at full size."""


@dataclass(frozen=True)
class Step:
    name: str
    question: str
    """The frame gives its answer, as `text["answer"]`, worked out from what is on show."""
    tries: tuple[str, ...]
    tries_after: tuple[str, ...] = ()
    """Things to try that would give the answer away. They take the others' place at the reveal."""


@dataclass(frozen=True)
class Lesson:
    name: str
    """The last part of its address."""
    title: str
    puzzle: str
    """What the catalogue asks."""
    idea: str
    """It answers the steps' questions, so it waits for the last reveal."""
    steps: tuple[Step, ...]
    frame: Callable[[Ask], Frame]
    preview: Progress
    """Where it stands in the catalogue's picture."""
    answers: Answers = field(default_factory=dict)
    """Commands of its own."""
    script: str = "lesson"
    """Its module in assets/js/lessons."""
    watch: tuple[str, ...] = ("source", "model", "pair")
    """The parts of the document that it shows, besides its own settings."""

    @property
    def key(self) -> str:
        """Its field in the document's `lessons`."""
        return self.name.replace("-", "_")

    def path(self, setting: str) -> str:
        return f"lessons.{self.key}.{setting}"


def make_room(frame: Frame, *shown: str) -> None:
    """Readouts that are long, as in the user's own units, take smaller type and are never cut short."""
    frame.shares["readouts"] = min(1, READOUT_ROOM / sum(max(len(words), 9) for words in shown))


def fill_prompt(frame: Frame, lesson: Lesson, progress: Progress) -> Frame:
    step, last = lesson.steps[progress.step], progress.step == len(lesson.steps) - 1
    tries = step.tries_after if progress.revealed and step.tries_after else step.tries
    frame.text |= {
        "question": step.question,
        "answer": frame.text["answer"] if progress.revealed and "blocked" not in frame.flags else "",
        "idea": lesson.idea if last and progress.revealed else "",
        **{f"try-{index}": words for index, words in enumerate(tries)},
        "forward": "Next" if progress.revealed or "blocked" in frame.flags else "Reveal",
    }
    frame.shares.setdefault("readouts", 1)
    frame.flag(
        {
            f"step-{progress.step}": True,
            "revealed": progress.revealed,
            "back": progress.step or progress.revealed,
        }
    )
    return frame


def stepped(lesson: Lesson, progress: Progress, to: str | int, *, is_blocked: bool = False) -> Progress:
    """At a step's question, by its index; or after "next" or "back", which stop at each reveal too.

    "again" stays where it is, with the lesson's other settings as they first were. A step that is blocked
    has nothing to reveal, and is left at once.
    """
    if to == "again":
        return type(progress)().moved(progress.step, progress.revealed)
    now = 2 * progress.step + (to == "next" if is_blocked else progress.revealed)
    beat = 2 * to if isinstance(to, int) else now + (1 if to == "next" else -1)
    return progress.moved(beat // 2, beat % 2 == 1) if 0 <= beat < 2 * len(lesson.steps) else progress


def blocked(reason: str) -> Frame:
    """In place of the plots, where the user's data cannot show the idea."""
    return Frame(text={"blocked": f"This step uses your data from Explore. {reason}"}, flags=["blocked"])


def fixed(value: float, decimals: int = 2, *, signed: bool = False) -> tuple[float, str]:
    """A readout on a scale that the lesson chose, where fixed decimals hold steadier than figures."""
    rounded = round(float(value), decimals) + 0.0
    written = f"{rounded:{'+' if signed and rounded else ''},.{decimals}f}".replace("-", MINUS)
    return value, written if math.isfinite(value) else UNDEFINED


def slider_values(options: Progress, **decimals: int) -> dict[str, tuple[float, str]]:
    return {f"set-{name}": fixed(getattr(options, name), places) for name, places in decimals.items()}
