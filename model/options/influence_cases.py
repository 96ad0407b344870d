"""The influence lesson's data: for each step, a gallery set and the points in question."""

from dataclasses import dataclass

from regression_explorer.model.pair import Pair, Point


@dataclass(frozen=True)
class Case:
    stem: str
    pair: Pair
    suspects: tuple[int, ...] = ()
    """Real rows that the reveal leaves out. Without any, the reveal lets the pair's outlier into the fit."""
    name: str = "the outlier"
    """What the plot calls them."""

    def in_question(self, pair: Pair) -> list[int]:
        """The rows that the step asks about, unless they have been deleted."""
        rows = self.suspects or ((pair.outlier.row,) if pair.outlier else ())
        return [row for row in rows if row not in pair.deleted]

    def staged(self, pair: Pair, *, revealed: bool) -> Pair:
        """`pair`, whatever has been dragged in it, as it stands before or after the reveal."""
        rows = self.in_question(pair)
        out = rows if revealed == bool(self.suspects) else []
        left_out = [*(row for row in pair.left_out if row not in rows), *out]
        return pair.model_copy(update={"left_out": left_out})


def _braking(x: float, y: float) -> Case:
    outlier = Point(row=51, x=x, y=y)
    return Case(
        "stopping-distance", Pair(x="speed", y="dist", outlier=outlier, x_axis=(0, 50), y_axis=(-10, 190))
    )


CASES = (
    _braking(15.4, 165),
    _braking(45, 160),
    _braking(45, 15),
    Case(
        "education-spending",
        Pair(
            x="spending_per_student",
            y="avg_score",
            outlier=Point(row=51, x=70_000, y=365),
            x_axis=(5_000, 76_000),
            y_axis=(255, 380),
        ),
    ),
    Case(
        "florida-2000",
        Pair(x="BUSH", y="BUCHANAN", x_axis=(-10_000, 320_000), y_axis=(-150, 3_800)),
        (50,),
        "Palm Beach",
    ),
    Case(
        "stars",
        Pair(x="log.Te", y="log.light", x_axis=(3.3, 4.8), y_axis=(3.6, 6.7)),
        (11, 20, 30, 34),
        "the giants",
    ),
)
