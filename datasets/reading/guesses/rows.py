"""Which of the lines beneath the header are rows, and which columns are the table's.

A line is left out only on positive evidence: never for a name, a gap or a coincidence alone.
"""

from collections.abc import Sequence

import numpy as np

from regression_explorer.datasets.options import Change
from regression_explorer.datasets.phrases import counted, lines, listed, quoted
from regression_explorer.datasets.reading.body import Body
from regression_explorer.datasets.reading.draft import Draft
from regression_explorer.datasets.reading.formats.delimited import TextSheet
from regression_explorer.datasets.reading.formats.text import DIGIT
from regression_explorer.datasets.reading.guesses.census import Census
from regression_explorer.datasets.reading.guesses.footer import (
    find_footer,
    find_results,
    find_second_header,
    find_second_table,
)
from regression_explorer.datasets.reading.guesses.misfits import find_misfits
from regression_explorer.datasets.reading.guesses.top import COMMENT, RULE, are_years
from regression_explorer.datasets.reading.guesses.totals import Totals
from regression_explorer.datasets.reading.ranges import ranges_of, union
from regression_explorer.datasets.reading.sheets import Sheet
from regression_explorer.datasets.reading.values.dates import date_fields

_CODES = frozenset(range(10))
_MOST_CODE_ROWS = 4


def settle_rows(draft: Draft, sheet: Sheet, body: Body, names: Sequence[str]) -> None:
    """`names` are blank for the columns that have none."""
    if body.is_frame:
        return
    n_names = (
        len(names)
        if not draft.options.header_row
        else max((at + 1 for at, n in enumerate(names) if n), default=0)
    )
    offered = body.used(draft.options)
    sparse = _settle_columns(draft, body, names)
    rows = _Rows(draft, body, names)
    if rows.census.numeric and rows.second_table():
        # A column that only the lower table has would not be there to choose in an exact reading.
        upper = body.rows(draft.options)
        ours = (at for at, cells in offered.items() if names[at - 1] or cells.filled()[upper].any())
        draft.settle(columns=ranges_of(ours))
        sparse = _settle_columns(draft, body, names)
        rows = _Rows(draft, body, names)
    _note_sparse(draft, sparse)
    if not rows.census.numeric:
        return
    rows.repeated_headers()
    rows.comments_and_rules()
    rows.footer()
    if isinstance(sheet, TextSheet) and draft.chosen.columns is None and not draft.chosen.last_line:
        for found, word, why in find_misfits(sheet, body, n_names if draft.options.header_row else 0):
            rows.leave_out(found, word, why, unsure=True)
    rows.column_numbers()
    rows.totals()
    rows.codes()
    rows.gaps()


def _settle_columns(draft: Draft, body: Body, names: Sequence[str]) -> dict[int, int]:
    """Leave out the columns with no name and few values: spacers, flags, and sums beside the table.

    Returns how many values each of them has.
    """
    used = body.used(draft.options)
    unnamed = [at for at in used if not names[at - 1]] if draft.chosen.columns is None else []
    rows = body.rows(draft.options) if unnamed else None
    filled = {at: int(np.count_nonzero(used[at].filled() & rows)) for at in used if rows is not None}
    least = max(filled.values(), default=0) / 2 if any(names) else 0
    dropped = {at: filled[at] for at in unnamed if filled[at] <= least}
    draft.settle(columns=ranges_of(at for at in used if at not in dropped) or "1")
    return {at: n for at, n in dropped.items() if n}


def _note_sparse(draft: Draft, sparse: dict[int, int]) -> None:
    if sparse:
        cells = counted(sum(sparse.values()), "cell")
        every = union(draft.options.columns, ranges_of(sparse))
        text = f"Skipped {cells} in columns that have no name and are mostly empty."
        draft.note(text, "Read those columns", (("columns", every),))


class _Rows:
    """Narrows the census's `keep` step by step, with a note for all that it leaves out."""

    def __init__(self, draft: Draft, body: Body, names: Sequence[str]) -> None:
        self.draft, self.body = draft, body
        self.census = Census(draft, body, names)
        chosen = draft.chosen
        ends = ranges_of(filter(None, (chosen.first_line, chosen.last_line)))
        self.wanted = body.among(union(chosen.keep_lines, ends))

    def _lines(self, rows: Sequence[int]) -> list[int]:
        return [self.body.start + row for row in rows]

    def _drop(self, rows: Sequence[int], word: str) -> list[int]:
        if dropped := [row for row in rows if self.census.keep[row] and not self.wanted[row]]:
            self.census.keep[dropped] = False
            self.draft.skip(self._lines(dropped), word)
        return dropped

    def leave_out(self, rows: Sequence[int], word: str, why: str, unsure: bool = False) -> None:
        if not (rows := self._drop(rows, word)):
            return
        text = f"Skipped {lines(self._lines(rows))}: {why}."
        if numbered := [row for row in rows if self.census.numbers[row]]:
            offer = "Keep it" if len(numbered) == 1 else "Keep them"
            brief = f"{counted(len(numbered), 'row')} left out as {word}"
            self.draft.note(text, offer, self.draft.keeping(self._lines(numbered)), brief, unsure)
        else:
            self.draft.note(text)

    def second_table(self) -> bool:
        draft, found = self.draft, None if self.draft.chosen.last_line else find_second_table(self.census)
        if found is None or self.wanted[found.start]:
            return False
        end, start, last = self._lines([found.end, found.start, self.body.n_lines - 1])
        draft.settle(last_line=end - 1)
        draft.reasons.append(("output" if found.is_output else "another table", f"{end}-{last}"))
        if found.is_output:
            draft.note(f"Skipped the regression output that starts on line {start}.")
            return True
        text = f"Another table seems to start on line {start}. Only the one above it was read."
        change = self._from_header(start) if found.has_header else (("header_row", 0), ("first_line", start))
        draft.note(text, "Read the lower table", change, "a second table left out", True)
        return True

    def _from_header(self, line: int) -> Change:
        return (("header_row", line), *[("first_line", None)] * bool(self.draft.chosen.first_line))

    def repeated_headers(self) -> None:
        census = self.census
        self.leave_out(
            [row for row in census.unusual() if census.is_header(row)], "a header", "the header again"
        )
        if (row := find_second_header(census)) is not None and not self.wanted[row]:
            (line,) = self._lines([row])
            text = f"Line {line} has only words, so another table may start there. It was read as a row."
            is_early = np.count_nonzero(census.numbers[:row]) < np.count_nonzero(census.numbers[row:])
            offer = f"Start at line {line}" if is_early else "Stop above it"
            change = self._from_header(line) if is_early else (("last_line", line - 1),)
            self.draft.note(text, offer, change, f"line {line} kept as a row", True)

    def comments_and_rules(self) -> None:
        census = self.census
        first = census.columns[0]
        incomplete = (census.strays > 0) | (census.numbers < len(census.numeric))
        if (suspects := first.words & census.keep & incomplete).any():
            comments = first.cells.holds(
                {t for t in first.cells.texts if t[:1] in "#%/" and COMMENT.match(t)}
            )
            # "% female" can label a row, and so can "# 5" among others like it.
            is_label = (
                first.cells.holds({t for t in first.cells.texts if t[:1] == "%"})
                | (comments & ~incomplete).any()
            )
            rows = np.flatnonzero(suspects & comments & ~(is_label & (census.numbers > 0))).tolist()
            self.leave_out(rows, "a comment", "comments")
        ruled = [row for row in census.unusual() if all(map(RULE.fullmatch, census.texts(row)))]
        self.leave_out(ruled, "a ruled line", "ruled lines")

    def footer(self) -> None:
        if rows := find_footer(self.census):
            start = quoted(self.census.texts(rows[0])[0])
            self.leave_out(rows, "a footnote", f"notes below the table, starting {start}")

    def codes(self) -> None:
        """A time series may open with rows of small codes for each column, under a word, not a date."""
        census = self.census
        rows = np.flatnonzero(census.keep)[:30].tolist()
        keys = [census.columns[0].cells.text(row) for row in rows]
        is_time = [bool(date_fields(key)) or are_years([key]) for key in keys]
        n = is_time.index(True) if True in is_time else 0
        if not 0 < n <= min(_MOST_CODE_ROWS, len(rows) - 4) or not all(is_time[n:][:4]):
            return
        values = np.array(
            [column.values[rows] for column in census.numeric if column is not census.columns[0]]
        )
        is_code = np.isin(values, list(_CODES)) | np.isnan(values)
        if values.size and all(keys[:n]) and is_code[:, :n].all() and not is_code[:, n:].all():
            self.leave_out(rows[:n], "codes", "codes for the columns, under no date", unsure=True)
        elif not any(map(DIGIT.search, keys[:n])) and all(keys[:n]):
            self._doubt([row for row in rows[:n] if census.numbers[row]], "it stands under no date")

    def column_numbers(self) -> None:
        """An official table numbers its columns, (1) to (9), even the one that holds words."""
        census = self.census
        row = int(np.argmax(census.keep))
        texts = census.texts(row)
        if len(texts) < 3 or len(texts) < len(census.columns) or not self.draft.options.header_row:
            return
        counts = [str(number + 1) for number in range(len(texts))]
        is_over_words = texts == counts and len(census.numeric) < len(texts) and census.columns[0].words.any()
        if is_over_words or texts == [f"({count})" for count in counts]:
            self.leave_out([row], "column numbers", "it numbers the columns", unsure=bool(is_over_words))

    def totals(self) -> None:
        census, draft = self.census, self.draft
        data = np.flatnonzero(census.keep & (census.numbers > 0))
        is_apart = len(data) > 0 and census.follows_gap(data[-1])
        totals = Totals([*census.columns, *census.margins], census.numeric, data, is_apart)
        if rows := [row for row in sorted(totals.found) if not self.wanted[row]]:
            noun = "the totals row" if len(rows) == 1 else "the totals rows"
            if draft.chosen.keep_totals:
                draft.note(
                    f"Kept {noun}, {self._named(rows)}.", f"Leave out {noun}", (("keep_totals", False),)
                )
            else:
                self._drop(rows, "a total")
                brief = f"{counted(len(rows), 'row')} left out as {'a total' if len(rows) == 1 else 'totals'}"
                draft.note(
                    f"Left out {noun}, {self._named(rows)}.", f"Keep {noun}", (("keep_totals", True),), brief
                )
        if not draft.chosen.keep_totals:
            self._doubt(totals.suspects, "it may be a total or a summary, but the evidence falls short")
        results = [row for row in find_results(census) if row not in (*totals.found, *totals.suspects)]
        self._doubt(results, "numbers set apart beneath a table may be results, and not data")

    def _doubt(self, rows: Sequence[int], why: str) -> None:
        if rows := [row for row in rows if not self.wanted[row]]:
            label = self.census.label(rows[0])
            unnamed = f"{lines(self._lines(rows))} kept as {'a row' if len(rows) == 1 else 'rows'}"
            brief = f"{quoted(label)} kept as a row" if label else unnamed
            offer = "Leave it out" if len(rows) == 1 else "Leave them out"
            change = self.draft.skipping(self._lines(rows))
            self.draft.note(f"Kept {self._named(rows)}: {why}.", offer, change, brief, True)

    def _named(self, rows: Sequence[int]) -> str:
        labels = [quoted(label) for row in rows[:5] if (label := self.census.label(row))]
        return lines(self._lines(rows)) + (f" ({listed(labels)})" if labels else "")

    def gaps(self) -> None:
        census = self.census
        end = len(census.keep) - int(np.argmax(census.keep[::-1]))
        if gaps := int(np.count_nonzero(census.empty[:end])):
            self.draft.note(f"Skipped {counted(gaps, 'row')} with no values.")
