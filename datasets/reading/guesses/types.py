"""Each column's type, and whatever else it takes to read its cells."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, partial

import numpy as np

from regression_explorer.datasets.options import BRACKETS, PART_ORDERS, ColumnOptions, ColumnType, PartOrder
from regression_explorer.datasets.phrases import listed, quoted, shortened
from regression_explorer.datasets.reading.cells import Cells, Mask, cell_text
from regression_explorer.datasets.reading.defaults import is_code_name
from regression_explorer.datasets.reading.draft import Draft
from regression_explorer.datasets.reading.guesses import times
from regression_explorer.datasets.reading.guesses.affixes import Affixes, find_affixes
from regression_explorer.datasets.reading.guesses.decimals import find_marks, note_marks
from regression_explorer.datasets.reading.guesses.top import says_no_value
from regression_explorer.datasets.reading.values.columns import date_unit, days_of, levels_of
from regression_explorer.datasets.reading.values.dates import FIRST_YEAR
from regression_explorer.datasets.reading.values.numerals import MONEY, Numbers, read_numbers, survey_of
from regression_explorer.datasets.table import MOST_LEVELS, are_groups

# Among words, "None" and "-" can be real categories.
_MISSING_WORDS = frozenset({"NA", "N/A", "n/a", "#N/A", "NaN", "nan", "<NA>", "NULL", "?", "."})
_GROUP = re.compile(r"[<>≤≥]=? ?\d+|\d+ ?(?:\+|or (?:more|less|fewer)|and (?:over|above|up))|\d+[-–]\d+")
_REGIONS = frozenset({"EU", "EMEA", "APAC", "LATAM"})


def settle_types(
    draft: Draft, cells: Mapping[int, Cells], names: Sequence[str], given: Mapping[int, ColumnOptions]
) -> dict[int, ColumnOptions]:
    """Whatever `given` leaves open, filled in. `names` are the file's own: a new one sways no guess."""
    marks = find_marks(cells, draft.chosen.decimal, draft.options.separator)
    european = marks.file == "," or draft.options.separator == ";"
    columns = [
        _Column(draft, cells[at], names[at - 1], given[at], marks.by_column[at], "dmy" if european else "mdy")
        for at in cells
    ]
    wordy = _wordy_rows(columns)
    for column in columns:
        column.type = column.given.type or column.find_type(wordy)
    _keep_something_to_fit(columns)
    draft.settle(decimal=marks.file)
    numeric = {c.at: c.name for c in columns if c.type == "number" and not c.given.decimal}
    note_marks(draft, marks, numeric)
    _settle_date_order(draft, [column for column in columns if column.type == "date"])
    _note_flags(draft, [c for c in columns if c.type == "number" and c.affixes.flags])
    return {column.at: column.settings(marks.file) for column in columns}


class _Column:
    def __init__(
        self, draft: Draft, cells: Cells, name: str, given: ColumnOptions, mark: str, likely: PartOrder
    ) -> None:
        self.draft, self.cells, self.given = draft, cells, given
        self.written_name, self.name = name, given.name or name
        self.at = int(given.column)
        self.mark = given.decimal or mark
        self.type: ColumnType = "text"
        self.is_mixed = False
        """Mostly numbers, but with too many words to call those missing."""
        self._use(find_affixes(survey_of(cells), any_words=given.type == "number"))
        self.order = cache(partial(times.date_order, self.numbers, draft.chosen.date_order, likely))

    def _use(self, affixes: Affixes) -> None:
        if self.given.affixes is not None:
            affixes = Affixes(
                affixes.unit if affixes.units[:1] == self.given.affixes[:1] else "", self.given.affixes
            )
        self.affixes = affixes
        codes = (*self.draft.chosen.missing, *(self.given.missing or ()))
        self.numbers: Numbers = read_numbers(self.cells, self.mark, affixes.all, codes)

    def find_type(self, wordy_rows: Mask) -> ColumnType:
        numbers = self.numbers
        if self.cells.levels:
            return "category" if len(levels_of(self.cells)) <= MOST_LEVELS else "text"
        if not numbers.words.any():
            return self._plain_type() if numbers.present.any() else "text"
        if times.holds_dates(numbers, self.order):
            return "date"
        if times.holds_durations(numbers):
            return "duration"
        is_wordy = np.count_nonzero(numbers.words) >= np.count_nonzero(numbers.present)
        if is_wordy and (affixes := find_affixes(survey_of(self.cells), any_words=True)).units:
            self._use(affixes)
        # 136A among 135 and 137 is one more code, not a stray word.
        if not is_code_name(self.written_name) and self._words_are_strays(wordy_rows):
            return "number"
        return self.wordy_type()

    def _plain_type(self) -> ColumnType:
        is_id = is_code_name(self.written_name) or (self.at == 1 and self.draft.options.row_names)
        if is_id or self.affixes.all or not times.are_coded_dates(self.numbers):
            return "number"
        row = int(np.argmax(self.numbers.present))
        # 2001.12 at least rises with time, so it stays as written. 12.2001 does not.
        is_date = bool(self.numbers.values[row] < 13)
        taken, other = ("dates", "numbers") if is_date else ("numbers", "dates")
        example = quoted(self.cells.text(row))
        text = f"Cells such as {example} in {self.name} were read as {taken}, but could be {other}."
        change = self.draft.chosen.column_change(self.at, type="number" if is_date else "date")
        brief = f"{shortened(self.name, 24)} read as {taken}"
        self.draft.note(text, f"Read them as {other}", change, brief, not is_date)
        return "date" if is_date else "number"

    def wordy_type(self) -> ColumnType:
        n_levels = len(levels_of(self.cells)) - len(self._missing_words)
        return "category" if are_groups(n_levels, len(self.cells.codes)) else "text"

    def _words_are_strays(self, wordy_rows: Mask) -> bool:
        """Blanking a cell takes evidence of a measurement, and not of groups such as 12 and >12."""
        numbers = self.numbers
        values = numbers.values[numbers.present]
        if not len(values) or len(values) < np.count_nonzero(numbers.words & ~wordy_rows):
            return False
        codes, counts = np.unique(self.cells.codes[numbers.words & ~wordy_rows], return_counts=True)
        texts = [self.cells.texts[code] for code in codes.tolist()]
        words = [(text, n) for text, n in zip(texts, counts.tolist(), strict=True) if not says_no_value(text)]
        n_words, variety = sum(n for _, n in words), len(np.unique(values))
        repeats = len({text for text, _ in words}) < n_words
        is_group = all(_GROUP.fullmatch(text) for text, _ in words)
        if not n_words or (values != np.round(values)).any():
            return True
        if variety <= min(10, len(values) / 2) and (repeats or is_group or 4 * n_words > len(values)):
            return False
        self.is_mixed = n_words > 1 and 4 * n_words > len(values)
        return not self.is_mixed

    @cached_property
    def _missing_words(self) -> tuple[str, ...]:
        if self.given.missing is not None:
            return self.given.missing
        levels = levels_of(self.cells)
        found = set() if self.cells.levels else _MISSING_WORDS.intersection(self.numbers.missing_marks)
        if "NA" in found:  # It is also North America and Namibia.
            are_codes = len(levels) > 3 and all(len(text) == 2 and text.isupper() for text in levels)
            if are_codes or not _REGIONS.isdisjoint(levels):
                found -= {"NA"}
        return tuple(sorted(found))

    def settings(self, file_mark: str) -> ColumnOptions:
        fields: dict[str, object] = {"type": None if self.type == "number" else self.type}
        if self.type != "text" and self.mark != file_mark:
            fields["decimal"] = self.mark
        if self.type in ("text", "category"):
            fields["missing"] = self._missing_words or None
            self._note_mixed()
            self._note_measures()
        elif self.type == "number":
            fields["affixes"] = self.affixes.all or None
            self._note_brackets()
            self._note_partial_unit()
            if self.given.unit is None and not self.draft.options.units_row:
                fields["unit"] = self.affixes.unit or None
        else:
            fields |= self._time_settings()
        return self.given.model_copy(update=fields)

    def _time_settings(self) -> dict[str, object]:
        is_date = self.type == "date"
        order = self.order() if is_date else times.duration_order(self.numbers, self.written_name)
        taken = self.given.order or order.taken
        if not self.given.order:
            self._note_order(order)
        if not is_date:
            return {"order": taken}
        first_year = self.given.first_year or self._first_year(taken or "")
        return {
            "order": None if taken == self.draft.options.date_order else taken,
            "unit": self.given.unit or date_unit(days_of(self.numbers, taken or "", first_year)),
            "first_year": first_year,
        }

    def _first_year(self, order: str) -> int | None:
        if first := times.first_year(self.numbers, order):
            short, later = f"{first % 100:02}", first + 100
            text = f"The year {short} in {self.name} was read as {first}, but could be {later}."
            change = self.draft.chosen.column_change(self.at, first_year=FIRST_YEAR)
            unsure = later < times.FAR_FUTURE
            self.draft.note(text, f"Read it as {later}", change, f"year {short} read as {first}", unsure)
        return first

    def _note_order(self, order: times.Order) -> None:
        if not order.taken or not order.other:
            return
        is_shared = order.taken in ("dmy", "mdy", "ymd")
        change = (
            (("date_order", order.other),)
            if is_shared
            else self.draft.chosen.column_change(self.at, order=order.other)
        )
        if any(note.change == change for note in self.draft.notes):
            return
        example = self.cells.text(int(np.argmax(self.numbers.words)))
        taken, other = PART_ORDERS[order.taken], PART_ORDERS[order.other]
        text = f"Cells such as {quoted(example)} in {self.name} were read {taken}, but could be read {other}."
        brief = f"{'dates' if is_shared else example} read {taken}"
        self.draft.note(text, f"Read them {other}", change, brief, order.unsure)

    def _note_brackets(self) -> None:
        survey = survey_of(self.cells)
        found = [one for one in survey.spellings if one.marks and one.bracketed and not one.affixes]
        if found and self.given.affixes is None:
            text = f"Cells such as {quoted(survey.first(found[0]))} in {self.name} were read as negative."
            change = self.draft.chosen.column_change(self.at, affixes=(*self.affixes.all, BRACKETS))
            brief = f"brackets in {shortened(self.name, 24)} read as minus"
            self.draft.note(text, "Read them as positive", change, brief)

    def _note_partial_unit(self) -> None:
        """Among bare numbers, 1.2 m may be millions, or metres among centimetres. $12 is only 12."""
        units = {unit for unit in self.affixes.units if not re.fullmatch(MONEY, unit)}
        if not units or self.given.affixes is not None:
            return
        sizes, has_unit = np.abs(self.numbers.values), survey_of(self.cells).rows_with(units)
        marked, bare = (sizes > 0) & has_unit, (sizes > 0) & ~has_unit
        if not (marked.any() and bare.any()):
            return
        row = int(np.argmax(marked))
        example, value = quoted(self.cells.text(row)), cell_text(float(self.numbers.values[row]))
        text = f"Only some cells in {self.name} have a unit. {example} was read as {value}, unconverted."
        others = tuple(affix for affix in self.affixes.all if affix not in units)
        change = self.draft.chosen.column_change(self.at, type="number", affixes=others)
        unsure = not 0.5 < np.median(sizes[marked]) / np.median(sizes[bare]) < 2
        self.draft.note(text, "Read those cells as missing", change, f"{example} read as {value}", unsure)

    def _note_measures(self) -> None:
        """Say why a column such as 1.2 million, 800 thousand cannot be x or y."""
        if self.type != "text" or self.given.type or self.is_mixed:
            return
        used = [(s, n) for s, n in survey_of(self.cells).tally() if s.marks and s.set_apart and s.affixes]
        units = list(dict.fromkeys(spelling.affixes[-1] for spelling, _ in used))
        if 1 < len(units) <= 3 and 2 * sum(n for _, n in used) > len(self.cells.texts):
            self.draft.note(f"{self.name} mixes {listed(units)}, so it was read as text.")

    def _note_mixed(self) -> None:
        if self.is_mixed:
            example = quoted(self.cells.text(int(np.argmax(self.numbers.words))))
            text = f"{self.name} has numbers, but also many cells such as {example}. It was read as written."
            change = self.draft.chosen.column_change(self.at, type="number")
            brief = f"{shortened(self.name, 24)} read as text"
            self.draft.note(text, "Read it as numbers, with those cells missing", change, brief, True)


def _wordy_rows(columns: list[_Column]) -> Mask:
    """Rows with words for all their numbers, such as an absent pupil's, say nothing about any one column."""
    numeric = [
        c.numbers for c in columns if np.count_nonzero(c.numbers.present) >= max(1, c.numbers.words.sum())
    ]
    wordy = np.full(len(columns[0].cells.codes), len(numeric) > 1)
    for numbers in numeric:
        wordy &= numbers.words
    return wordy


def _keep_something_to_fit(columns: list[_Column]) -> None:
    """With nothing else to fit, mostly numeric columns and labelled codes are numbers after all."""
    for is_spare in (lambda c: c.is_mixed, lambda c: c.cells.levels and c.numbers.present.any()):
        n_numeric = sum(column.type not in ("text", "category") for column in columns)
        for column in filter(is_spare, columns):
            if not column.given.type and n_numeric < (2 if column.is_mixed else 1):
                column.type, column.is_mixed = "number", False


def _settle_date_order(draft: Draft, columns: list[_Column]) -> None:
    """A column that allows two orders follows one that allows only one."""
    shared = [c for c in columns if not c.given.order and c.order().taken in ("dmy", "mdy", "ymd")]
    settled = {column.order().taken for column in shared if not column.order().other}
    for column in shared:
        order = column.order()
        if len(settled) == 1 and order.other and settled <= {order.taken, order.other}:
            column.order = cache(partial(times.Order, next(iter(settled))))
    draft.settle(date_order=shared[0].order().taken if shared else None)


def _note_flags(draft: Draft, columns: list[_Column]) -> None:
    if not columns:
        return
    options = draft.chosen
    for column in columns:
        options = options.with_column(column.at, affixes=column.affixes.units)
    example, names = quoted(columns[0].affixes.example), listed([column.name for column in columns])
    text = f"Took what follows the number in cells such as {example} for a flag, in {names}."
    draft.note(
        text, "Read flagged values as missing", draft.chosen.change_to(options), "flags on values ignored"
    )
