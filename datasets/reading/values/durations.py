"""Lengths of time and times of day, as seconds."""

import re

import numpy as np

from regression_explorer.datasets.reading.cells import Cells, Floats

SECONDS_IN = {"s": 1, "min": 60, "h": 3_600, "days": 86_400}
CLOCK = re.compile(
    r"(?P<sign>[-+])?(?:(?P<days>\d{1,6}) days?,? )?"
    r"(?P<first>\d{1,6}):(?P<second>[0-5]\d)(?::(?P<third>[0-5]\d))?(?P<fraction>[.,]\d{1,12})?"
    r" ?(?:(?P<half>[ap])\.?m\.?|(?P<unit>h(?:rs?|ours)?|min(?:s|utes)?))?(?: ?/ ?(?:km|mi))?\*?",
    re.IGNORECASE | re.ASCII,
)
_IN_WORDS = re.compile(
    r"(?:PT)?(?=\d)(?:(\d{1,6}) ?(?:d|days?),? ?(?=\d))?(?:(\d{1,6}) ?(?:h|hrs?|hours?),? ?)?"
    r"(?:(\d{1,6}) ?(?:m|mins?|minutes?|'|(?<=\dh\d\d)$),? ?)?"
    r"(?:(\d{1,6}(?:\.\d{1,12})?) ?(?:s|secs?|seconds?|\"))?",
    re.IGNORECASE | re.ASCII,
)


def seconds_of(text: str, order: str) -> float:
    """Two parts are minutes and seconds, unless `order` is "hm" or they end in h, am or pm."""
    if match := CLOCK.fullmatch(text):
        first, second = int(match["first"]), int(match["second"])
        if match["half"]:
            first = first % 12 + 12 * (match["half"].lower() == "p")
        whole = 60 * first + second
        in_hours = match["unit"][0] in "hH" if match["unit"] else order == "hm"
        if match["third"] or match["half"] or (in_hours and not match["fraction"]):
            whole = 60 * whole + int(match["third"] or 0)
        whole += 86_400 * int(match["days"] or 0)
        return float(f"{match['sign'] or ''}{whole}{(match['fraction'] or '').replace(',', '.')}")
    if match := _IN_WORDS.fullmatch(text):
        days, hours, minutes, seconds = (float(part or 0) for part in match.groups())
        return 86_400 * days + 3_600 * hours + 60 * minutes + seconds
    return np.nan


def read_seconds(cells: Cells, order: str) -> Floats:
    """For each row; NaN where it holds no length of time."""

    def read(cells: Cells) -> Floats:
        return cells.by_row(np.array([seconds_of(text, order) for text in cells.texts]))

    return cells.remember(("seconds", order), read)


def clock_text(seconds: float) -> str:
    """A stored duration as a spreadsheet shows it, such as 26:05:00.25."""
    whole, microseconds = divmod(round(abs(seconds) * 1e6), 1_000_000)
    fraction = f".{microseconds:06}".rstrip("0").rstrip(".")
    return f"{'-' * (seconds < 0)}{whole // 3600}:{whole // 60 % 60:02}:{whole % 60:02}{fraction}"
