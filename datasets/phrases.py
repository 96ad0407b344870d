"""Counts, lists, quotations and exact numbers, as every note and message writes them."""

from collections.abc import Sequence

MOST_LISTED = 5


def listed(items: Sequence[object], total: int | None = None, *, most: int = MOST_LISTED) -> str:
    """ "a, b and c", cut short where there are many. `total` counts them if only the first are given."""
    words = [str(item) for item in items[:most]]
    if rest := (total or len(items)) - len(words):
        words.append(f"{rest:,} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def counted(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def lines(numbers: Sequence[int]) -> str:
    """Places in the file. They are "lines", as "row" means a row of the table."""
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"lines {numbers[0]} to {numbers[-1]}"
    return f"line{'' if len(numbers) == 1 else 's'} {listed(numbers)}"


def quoted(text: str) -> str:
    """The start of a user's text, on one line."""
    text = " ".join(text[:200].split())
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def shortened(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[: most - 1]}…"


def exactly(number: float) -> str:
    """The shortest text that reads back as the same number. It also names a level that is a number."""
    return repr(float(number)).removesuffix(".0")
