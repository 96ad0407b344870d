"""Where each lesson stands: its step, its controls and its seed. Part of the saved document."""

from typing import Annotated, Literal, Self

from pydantic import Field

from regression_explorer.model.options.influence_cases import CASES
from regression_explorer.model.pair import Pair
from regression_explorer.model.settings import Name, Settings
from regression_explorer.stats.line_up import Fault

MOST_DRAWS = 1000
LARGEST_SAMPLE = 200
LARGEST_CONFOUNDED = 1000
PANELS = 9

Seed = Annotated[int, Field(ge=0, le=2**53)]
Sum = Annotated[float, Field(ge=0, le=1e300)]


class Progress(Settings):
    """Each step asks a question, and then reveals its answer."""

    step: int = 0
    revealed: bool = False

    def moved(self, step: int, revealed: bool) -> Self:
        return self.model_copy(update={"step": step, "revealed": revealed})


class Best(Settings):
    sum: Sum
    start: Sum | None = None
    """The starting line's sum, which tells whether the record was set on the data now shown."""
    least: Sum | None = None
    """Older work tells that by the least sum, which is the step's answer."""


class FitALine(Progress):
    step: int = Field(default=0, ge=0, le=4)
    data: Literal["cars", "own"] = "cars"
    # In the used cars' units. Over other data the line keeps its place on the screen.
    intercept: float = Field(default=14, ge=-1e6, le=1e6)
    slope: float = Field(default=0.05, ge=-1e6, le=1e6)
    show: Literal["residuals", "squares"] = "residuals"
    best: Best | None = None
    turn: float = Field(default=1, ge=0, le=1)
    """For R², once revealed: how far the line has turned from the mean of y to least squares."""

    def moved(self, step: int, revealed: bool) -> Self:
        show = self.show if step == self.step else "squares" if step >= 2 else "residuals"
        return super().moved(step, revealed).model_copy(update={"show": show, "turn": 1})


class RegressionToTheMean(Progress):
    step: int = Field(default=0, ge=0, le=2)
    r: float = Field(default=0.5, ge=0, le=1)
    seed: Seed = 1


class Sampling(Progress):
    step: int = Field(default=0, ge=0, le=3)
    slope: float = Field(default=0.5, ge=-1, le=1)
    noise: float = Field(default=2.5, ge=0.5, le=4)
    n: int = Field(default=20, ge=5, le=LARGEST_SAMPLE)
    spread: float = Field(default=2, ge=0.5, le=2.8)
    draws: int = Field(default=1, ge=1, le=MOST_DRAWS)
    seed: Seed = 13
    fan: float = Field(default=0.8, ge=0, le=1)
    fan_n: int = Field(default=60, ge=10, le=LARGEST_SAMPLE)
    """The fan's step has its own n, since robust errors need more rows than the first step begins with."""
    robust: Literal["hc1", "hc3"] = "hc3"

    def moved(self, step: int, revealed: bool) -> Self:
        return super().moved(step, revealed).model_copy(update={"draws": MOST_DRAWS if revealed else 1})


class OmittedVariable(Progress):
    step: int = Field(default=0, ge=0, le=3)
    slope: float = Field(default=0.5, ge=-1, le=1)
    on_x: float = Field(default=0.7, ge=-0.9, le=0.9)
    on_y: float = Field(default=-1.5, ge=-2, le=2)
    n: int = Field(default=60, ge=20, le=LARGEST_CONFOUNDED)
    seed: Seed = 1
    column: Name | None = None
    """The third variable in the user's data. None for the first that there is."""


class LineUp(Progress):
    step: int = Field(default=0, ge=0, le=1)
    fault: Fault | Literal["surprise"] = "curve"
    strength: float = Field(default=0.7, ge=0, le=1)
    n: int = Field(default=60, ge=15, le=300)
    plot: Literal["residuals", "qq"] = "residuals"
    pick: Annotated[int, Field(ge=1, le=PANELS)] | None = None
    seed: Seed = 1
    dealt: Seed | None = None
    """The `deal` at the reveal. On the user's data, a digest of its residuals."""

    @property
    def deal(self) -> int:
        """Shuffles the nine with each move of a slider, or the one plot that moved would be the data.

        After the reveal it holds, so that the fault can be seen to grow in its place.
        """
        if self.revealed and self.dealt is not None:
            return self.dealt
        return 1000 * round(1000 * self.strength) + self.n

    def moved(self, step: int, revealed: bool) -> Self:
        dealt = self.deal if revealed and step == 0 else None
        return super().moved(step, revealed).model_copy(update={"pick": None, "dealt": dealt})


class Influence(Progress):
    step: int = Field(default=0, ge=0, le=len(CASES) - 1)
    pair: Pair = CASES[0].staged(CASES[0].pair, revealed=False)
    """The lesson's own points, apart from the user's."""

    def moved(self, step: int, revealed: bool) -> Self:
        case = CASES[step]
        pair = case.staged(self.pair if step == self.step else case.pair, revealed=revealed)
        return super().moved(step, revealed).model_copy(update={"pair": pair})


class LessonOptions(Settings):
    fit_a_line: FitALine = FitALine()
    regression_to_the_mean: RegressionToTheMean = RegressionToTheMean()
    sampling: Sampling = Sampling()
    omitted_variable: OmittedVariable = OmittedVariable()
    line_up: LineUp = LineUp()
    influence: Influence = Influence()
