"""A text file as rows of cells."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from regression_explorer.datasets.layout import COMMENT
from regression_explorer.datasets.limits import MAX_ROWS_AROUND
from regression_explorer.datasets.numerals import is_number
from regression_explorer.datasets.options import ENCODINGS, SEPARATORS, ReadOptions
from regression_explorer.datasets.spaces import SpacedColumns, usual_width
from regression_explorer.datasets.table import DataError

_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DIGIT = re.compile(r"\d")
_NOT_TEXT = "The file is binary data, not a table in a format that can be read. Save it as CSV or xlsx."
_END = "\0"


class Text:
    """UTF-8 bytes and their separator. Rows are split on demand, so a long file is never all in pieces."""

    def __init__(self, data: bytes, options: ReadOptions) -> None:
        self.data, self.encoding = _as_utf8(data, options.encoding)
        self._first_byte = len(codecs.BOM_UTF8) if self.data.startswith(codecs.BOM_UTF8) else 0
        top = self._top_lines()
        _refuse_markup("".join(top[:3]).lstrip())
        with_digits = [line for line in top if _DIGIT.search(line)]
        # The middle is the part least likely to hold titles or footnotes.
        sample = (
            with_digits[max(0, len(with_digits) // 2 - 10) :][:20] if len(with_digits) > 20 else top[-40:]
        )
        self._data_lines = (
            [line for line in with_digits if any(map(is_number, line.split(None, 20)))]
            if (options.separator in (None, " ") and any(" " in line or "\t" in line for line in sample))
            else sample
        )
        self.separator: str = options.separator or self._find_separator(top, sample)

    def lines(self) -> Iterator[str]:
        stream = io.BytesIO(self.data)
        stream.seek(self._first_byte)
        return io.TextIOWrapper(stream, encoding="utf-8", errors="replace", newline="")

    def rows(self) -> Iterator[list[str]]:
        if self.separator == " ":
            return map(SpacedColumns(self._data_lines).split, self.lines())
        return self._delimited_rows()

    def offset(self, row: int) -> int:
        """The byte at which a row of a delimited file starts."""
        reader = _reader(self.lines(), self.separator)
        for _ in islice(reader, row):
            pass
        return self._first_byte + sum(len(line.encode()) for line in islice(self.lines(), reader.line_num))

    def _top_lines(self) -> list[str]:
        top, with_digits = [], 0
        for line in islice(self.lines(), MAX_ROWS_AROUND):
            if line.strip() and not COMMENT.match(line):
                top.append(line[:50_000])
                with_digits += bool(_DIGIT.search(line))
            if with_digits == 120:
                break
        return top

    def _delimited_rows(self) -> Iterator[list[str]]:
        """A quote that is never closed swallows the lines after it, and the csv module does not say so."""
        reader = _reader(chain(self.lines(), [_END]), self.separator)
        line = width = 0
        try:
            for row in reader:
                if reader.line_num > line + 1 and _swallows_rows(row, self.separator, width):
                    break
                if row == [_END]:
                    return
                line, width = reader.line_num, len(row)
                yield row
        except csv.Error:
            raise DataError(
                f"Line {line + 1} has a cell too long to be data, or a quotation mark that is never closed."
            ) from None
        raise DataError(f"A quotation mark on line {line + 1} is never closed; the file may be cut short.")

    def _find_separator(self, top: Sequence[str], sample: Sequence[str]) -> str:
        if top and (declared := re.fullmatch(r'"?sep=([,;\t|])"?\s*', top[0])):
            return declared[1]
        import clevercsv

        delimiters = [separator for separator in SEPARATORS if separator != " "]
        text = "\n".join(line.rstrip("\r\n")[:600] for line in sample)
        dialect = clevercsv.Detector().detect(text, delimiters=delimiters) if text else None
        found = (dialect and dialect.delimiter) or max(delimiters, key=text.count)
        return " " if self._spaces_fit_better(str(found), top, sample) else str(found)

    def _spaces_fit_better(self, delimiter: str, top: Sequence[str], sample: Sequence[str]) -> bool:
        """Runs of spaces are no CSV dialect, so they are weighed here against the best one."""
        spaced = SpacedColumns(self._data_lines)
        by_spaces = _share_of_numbers([spaced.split(line) for line in sample])
        if not by_spaces:
            return False
        delimited = [next(_reader(iter([line]), delimiter)) for line in top]
        width, regular = usual_width(delimited)
        by_delimiter = _share_of_numbers([next(_reader(iter([line]), delimiter)) for line in sample])
        if width == 1:
            return spaced.width > 1 and by_spaces > by_delimiter
        gain = usual_width([spaced.split(line) for line in top])[1] - regular
        if delimiter == "," and gain >= 0 and by_spaces > by_delimiter:
            return True
        return delimiter in ",\t" and gain > 0 and by_spaces >= by_delimiter


def _reader(lines: Iterator[str], delimiter: str) -> "csv.Reader":  # type: ignore[name-defined]
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _swallows_rows(row: Sequence[str], separator: str, width: int) -> bool:
    inner_lines = [line for cell in row for line in cell.splitlines()[1:-1]]
    whole_rows = sum(
        line.count(separator) == width - 1 > 0 and bool(_DIGIT.search(line)) for line in inner_lines
    )
    return row[-1].endswith(_END) or whole_rows > len(inner_lines) / 2


def _share_of_numbers(rows: Sequence[Sequence[str]]) -> float:
    """Among the filled cells of the rows that have a digit."""
    cells = [cell for row in rows if any(map(_DIGIT.search, row)) for cell in row[:50] if cell.strip()]
    return sum(map(is_number, cells)) / max(1, len(cells))


def _as_utf8(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    if encoding is None and data.isascii() and b"\0" not in data[:100]:
        encoding = "utf-8"  # Nothing to decode, and so no copy of a large file.
    elif encoding is None:
        import charset_normalizer

        candidates = ["utf_8", "utf_16", "utf_16_le", "cp1252", "latin_1"]
        match = charset_normalizer.from_bytes(data, cp_isolation=candidates, threshold=10).best()
        if match is None:
            raise DataError(_NOT_TEXT)
        name = codecs.lookup(match.encoding).name.removesuffix("-le")
        encoding = next((known for known in ENCODINGS if codecs.lookup(known).name == name), "utf-8")
    if encoding != "utf-8":
        data = data.decode(encoding, errors="replace").encode()
    start = data[:4096].rstrip(b"\0")
    if not start or len(_CONTROL.findall(start)) > 2 + len(start) / 50:
        raise DataError(_NOT_TEXT)
    # Fixed-width exports pad with NUL, and DOS ended a file with Ctrl-Z.
    return (data.replace(b"\0", b"") if b"\0" in data else data).removesuffix(b"\x1a"), encoding


def _refuse_markup(start: str) -> None:
    if re.match(r"<(?:!doctype|html|\?xml|table|head|meta)", start, re.IGNORECASE):
        raise DataError(
            "The file is a web page or XML, not a table. Download the raw file, or save it as CSV."
        )
    if re.match(r'\[\s*[{\[]|\{\s*"', start):
        raise DataError("The file is JSON, not a table. Save it as CSV.")
