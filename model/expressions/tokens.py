"""Cuts an expression into names, numbers, text and operators, and writes names and values back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from regression_explorer.datasets.phrases import exactly
from regression_explorer.model.expressions.faults import Place

KEYWORDS = frozenset(["and", "or", "not", "in", "is", "if", "else", "True", "False", "None"])
BACKTICKED = r"`(?:[^`]|``)+`"
# With dots, as in R's Sepal.Length.
_BARE = r"[^\W\d][\w.]*"
# A phone's keyboard curls the quotes.
_TEXT = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|“[^”]*”|‘[^’]*’"""
_TOKEN = re.compile(
    rf"(?P<name>{BACKTICKED}|{_BARE})|(?P<text>{_TEXT})"
    r"|(?P<date>[0-9]{4}-[01][0-9]-[0-3][0-9](?![\w.]))"
    r"|(?P<number>(?:[0-9]+(?:_[0-9]+)*\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    r"|(?P<symbol>%in%|%/%|%%|&&|\|\||===|=>|=<|<>|\*\*|//|[=!<>~]=|\S)",
    re.DOTALL,
)
_TYPOGRAPHIC = {"−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}


@dataclass(frozen=True)
class Token:
    kind: str
    """ "name", "text", "number", "date" (one without its quotes) or "symbol", which covers the keywords."""
    value: str
    """Without quotes or backticks."""
    place: Place


def tokens_of(text: str, start: int = 0) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, start):
        kind, value = str(match.lastgroup), match[0]
        if kind == "symbol" or value in KEYWORDS:
            kind, value = "symbol", _TYPOGRAPHIC.get(value, value)
        elif kind == "name":
            value = unquoted(value)
        elif kind == "text":
            value = re.sub(r"""\\([\\"'])""", r"\1", value[1:-1])
        yield Token(kind, value, Place(text, *match.span()))


def quoted(name: str) -> str:
    """A column's name as an expression writes it."""
    is_plain = re.fullmatch(_BARE, name) and name not in KEYWORDS
    return name if is_plain else "`" + name.replace("`", "``") + "`"


def unquoted(name: str) -> str:
    return name[1:-1].replace("``", "`") if name.startswith("`") else name


def literal(value: str | float) -> str:
    """A level or a number as an expression writes it."""
    if isinstance(value, str):
        return '"' + re.sub(r'([\\"])', r"\\\1", value) + '"'
    return exactly(value)
