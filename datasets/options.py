"""The settings that correct a reading. Saved documents hold them, so names and values must not change."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Separator = Literal[",", ";", "\t", "|", " "]
DecimalMark = Literal[".", ","]
DateOrder = Literal["dmy", "mdy", "ymd"]
Encoding = Literal[
    "utf-8",
    "utf-16",
    "cp1252",
    "latin-1",
    "mac-roman",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1254",
    "cp932",
    "gb18030",
    "cp950",
    "cp949",
]

MAX_HEADER_ROW = 1_000

SEPARATORS: dict[Separator, str] = {
    ",": "Comma",
    ";": "Semicolon",
    "\t": "Tab",
    "|": "Vertical bar",
    " ": "Spaces",
}
DECIMAL_MARKS: dict[DecimalMark, str] = {".": "Point (1,234.5)", ",": "Comma (1.234,5)"}
DATE_ORDERS: dict[DateOrder, str] = {
    "dmy": "Day first (31/12/24)",
    "mdy": "Month first (12/31/24)",
    "ymd": "Year first (24/12/31)",
}
ENCODINGS: dict[Encoding, str] = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western (Windows)",
    "latin-1": "Western (Latin-1)",
    "mac-roman": "Western (classic Mac)",
    "cp1250": "Central European (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "cp1253": "Greek (Windows)",
    "cp1254": "Turkish (Windows)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Chinese, simplified (GB 18030)",
    "cp950": "Chinese, traditional (Big5)",
    "cp949": "Korean (Windows)",
}


class ReadOptions(BaseModel):
    """None means "work it out". A setting that does not apply to the file's format is ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    sheet: str | None = Field(default=None, max_length=256)
    header_row: int | None = Field(default=None, ge=0, le=MAX_HEADER_ROW)
    """Counted from 1 as a spreadsheet shows the file, empty rows included. 0 says that there is no header."""
    separator: Separator | None = None
    decimal: DecimalMark | None = None
    encoding: Encoding | None = None
    date_order: DateOrder | None = None
    keep_totals: bool = False
