"""Columns of dates, as days since 1970."""

import re
from collections.abc import Sequence
from datetime import date

import numpy as np

from regression_explorer.datasets.reading.cells import Cells, Floats

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    name[:length]: number for number, name in enumerate(_MONTHS.split(), start=1) for length in (9, 4, 3)
}
_QUARTERS = {"i": 1, "ii": 2, "iii": 3, "iv": 4}
FIRST_YEAR = 1969
"""The first of the hundred years that two digits stand for, unless a column sets its own."""
_TIME = (
    r"(?:(?:[T:_]|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d(?:[.,]\d+|:\d{3})?))? ?(?P<half>[ap]m)?"
    r" ?(?:Z|UTC|GMT|(?P<zone>[-+]\d\d):?(?P<zone_minute>\d\d)?)?)?"
)
_NAME = rf"(?P<month>{'|'.join(_MONTH_NUMBERS)})\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_QUARTER = r"(?:[QTK]|Qtr\.? ?|Quarter )0?(?P<quarter>[1-4])"
_NTH_QUARTER = r"(?P<quarter>[1-4])(?:st|nd|rd|th|\.)? ?(?:Q|Qtr|Quarter|Quartal)"
_FLAG = r"(?: ?(?:\*|[(\[][a-z][)\]]))?"
_FORMS = [
    re.compile(form + _TIME + _FLAG, re.IGNORECASE | re.ASCII)
    for form in (
        r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)",
        rf"(?P<first>\d\d?)(?P<between>[-/.])(?P<middle>\d\d?)(?P=between){_YEAR}",
        rf"{_WEEKDAY}(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- /]?{_NAME}[- /,]*{_YEAR}",
        rf"{_WEEKDAY}{_NAME}[- ](?P<day>\d\d?)(?:st|nd|rd|th)?(?:-|,? )(?P<year>\d{{4}})",
        rf"(?P<year>\d{{4}})[- ]{_NAME}[- ](?P<day>\d\d?)",
        r"(?P<year>\d{4})[-/](?P<month>\d\d)",
        r"(?P<year>\d{4})[-: ]?M(?P<month>\d\d?)",
        r"(?P<month>\d\d?)(?:/|(?<=\d\d)-(?=19|20))(?P<year>\d{4})",
        rf"{_NAME}(?:-|,? )?(?P<year>\d{{4}})",
        rf"(?P<year>\d{{4}})[-: ]{_NAME}",
        rf"{_NAME}[- ](?P<either>\d\d?)(?:st|nd|rd|th)?",
        rf"(?P<either>\d\d?)(?:st|nd|rd|th)?[- ]{_NAME}",
        rf"(?P<year>\d{{4}})[-:./_ ]{{0,3}}{_QUARTER}",
        rf"(?P<year>\d{{4}})[-:./_ ]{{1,3}}{_NTH_QUARTER}",
        r"(?P<year>\d\d):?Q(?P<quarter>[1-4])",
        r"(?P<year>\d{4})[-:./ ](?P<quarter>I{1,3}|IV)",
        r"(?P<quarter>I{1,3}|IV)[-/ ](?P<year>\d{4})",
        rf"{_QUARTER}[-:./_ ]{{0,3}}(?P<year>\d{{4}})",
        rf"Q(?P<quarter>[1-4]) ?'{_YEAR}",
        rf"{_NTH_QUARTER}[-' ]?{_YEAR}",
        r"(?P<year>\d{4})[-: ]?[HS](?P<semester>[12])",
        r"(?P<year>\d{4})(?::|(?<=19\d\d|20\d\d)[-/](?=\d$))(?P<part>\d\d?)",
    )
]
_YEAR_AND_QUARTER = re.compile(r"(?P<year>\d{4})\.(?P<quarter>[1-4])0*")
_YEAR_AND_MONTH = [
    re.compile(r"(?P<year>\d{4})\.(?P<month>\d\d)0*"),
    re.compile(r"(?P<month>\d\d?)\.(?P<year>\d{4})0*"),
]
_ISO_SHAPE = re.compile(r"(?:0000-00-00(?:[T ]00:00(?::00(?:\.0+)?)?)?)?")
_TO_SHAPE = str.maketrans("123456789", "0" * 9)
_EPOCH = date(1970, 1, 1).toordinal()
_SPREADSHEET_EPOCH = date(1899, 12, 30).toordinal()
Fields = dict[str, str | None]


class Dates:
    """A column's texts, matched once and then read in any order of their parts."""

    def __init__(self, cells: Cells) -> None:
        self.cells = cells
        self._iso = _iso_days(cells.texts)
        self.fields = [] if self._iso is not None else list(map(date_fields, cells.texts))
        self._days: dict[tuple[str, int], Floats] = {}

    def has(self, part: str) -> str:
        """The text of that part in the first date that has one."""
        return next((text for fields in self.fields if fields and (text := fields.get(part))), "")

    def short_years(self, order: str) -> list[int]:
        """The years that have two digits, rising."""
        years = {_in_order(fields, order)["year"] or "" for fields in self.fields if fields}
        return sorted({int(year) for year in years if len(year) <= 2})

    def days(self, order: str, first_year: int = FIRST_YEAR) -> Floats:
        """For each row; NaN where it holds no date."""
        if (key := (order, first_year)) not in self._days:
            by_text = self._iso
            if by_text is None:
                by_text = np.array(
                    [days_in_order(fields, *key) if fields else np.nan for fields in self.fields]
                )
            days = self.cells.by_row(by_text)
            self._days[key] = _across_new_year(days) if order == "md" else days
        return self._days[key]


def dates_of(cells: Cells) -> Dates:
    return cells.remember("dates", Dates)


def numbered_days(numbers: Floats) -> Floats:
    """Numbers that stand for dates: 2024, 202401, 20240131, 01.2024, the month 2024.01, the quarter 2024.1,
    or a spreadsheet's count of days."""
    distinct, places = np.unique(numbers, return_inverse=True)
    are_quarters = all(_YEAR_AND_QUARTER.fullmatch(str(n)) for n in distinct[~np.isnan(distinct)].tolist())
    return np.array([_numbered_day(number, are_quarters) for number in distinct.tolist()])[places]


def _numbered_day(number: float, is_quarter: bool) -> float:
    if 10_000 <= number < 100_000:
        return number + _SPREADSHEET_EPOCH - _EPOCH
    if not number.is_integer():
        forms = [_YEAR_AND_QUARTER] if is_quarter else _YEAR_AND_MONTH
        match = next(filter(None, (form.fullmatch(f"{number:.6f}") for form in forms)), None)
        return days_in_order(match.groupdict(), "") if match else np.nan
    if len(digits := str(int(number))) not in (4, 6, 8) or number < 0:
        return np.nan
    return days_in_order({"year": digits[:4], "month": digits[4:6] or "1", "day": digits[6:]}, "")


def _across_new_year(days: Floats) -> Floats:
    """Dates with no year, which rise but for a fall from December to January, go on into the next."""
    present = ~np.isnan(days)
    steps = np.diff(days[present], prepend=days[present][:1])
    rising = days.copy()
    if ((steps >= 0) | (steps < -180)).all():
        moments = days[present].astype("int64").astype("datetime64[D]")
        months = moments.astype("datetime64[M]")
        later = (months + 12 * np.cumsum(steps < 0)).astype("datetime64[D]") + (moments - months)
        rising[present] = later.astype("int64")
    return rising


def _iso_days(texts: Sequence[str]) -> Floats | None:
    """The commonest spelling, and the one of long files of timestamps, is left to numpy."""
    shapes = set("\0".join(texts).translate(_TO_SHAPE).split("\0"))
    if not all(map(_ISO_SHAPE.fullmatch, shapes)):
        return None
    try:
        moments = np.array(texts, dtype="datetime64[us]")
    except ValueError:
        return None
    return np.asarray((moments - np.datetime64("1970-01-01")) / np.timedelta64(1, "D"), dtype=np.float64)


def date_fields(text: str) -> Fields | None:
    for form in _FORMS:
        if match := form.fullmatch(text):
            return match.groupdict()
    return None


def _in_order(fields: Fields, order: str) -> Fields:
    if fields.get("first"):
        order = order if order in ("dmy", "ymd") else "mdy"
        parts = dict(zip(order, (fields["first"], fields["middle"], fields["year"]), strict=True))
        return fields | {"day": parts["d"], "month": parts["m"], "year": parts["y"]}
    if either := fields.get("either"):
        # A leap year, so that 29 February exists.
        return fields | ({"day": either, "year": "2000"} if order == "md" else {"year": either})
    if part := fields.get("part"):
        return fields | {"quarter" if order == "yq" else "month": part}
    return fields


def days_in_order(fields: Fields, order: str, first_year: int = FIRST_YEAR) -> float:
    fields = _in_order(fields, order)

    def number(name: str, absent: int = 0) -> int:
        text = (fields.get(name) or "").lower()
        return (_MONTH_NUMBERS.get(text) or _QUARTERS.get(text) or int(text)) if text else absent

    year = number("year")
    if len(fields["year"] or "") <= 2:
        year = first_year + (year - first_year) % 100
    seconds = 0.0
    if fields.get("hour"):
        hour = number("hour")
        if half := fields["half"]:
            hour = hour % 12 + 12 * (half.lower() == "pm")
        zone = 60 * number("zone") + number("zone_minute") * (-1 if "-" in (fields["zone"] or "") else 1)
        seconds = 60 * (60 * hour + number("minute") - zone)
        seconds += float((fields["second"] or "0").replace(",", ".").replace(":", "."))
    try:
        month = number("month", 3 * number("quarter", 2 * number("semester") - 1) - 2)
        day = date(year, month, number("day", 1))
    except ValueError:
        return np.nan
    return (86400 * (day.toordinal() - _EPOCH) + seconds) / 86400
