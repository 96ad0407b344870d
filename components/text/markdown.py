"""A question's text as HTML. It can hold no markup of its own, and makes the browser load nothing."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_RULES = ("emphasis", "backticks", "fence", "list", "blockquote", "table", "link", "autolink", "escape")
_SCHEMES = ("https://", "http://", "mailto:")


def _emphasis(state: "StateInline", silent: bool) -> bool:
    """A star straight after a number, letter or bracket opens nothing: 2*3*4 must not be read as 234."""
    from markdown_it.rules_inline import emphasis

    before, known = state.src[max(state.pos - 1, 0) : state.pos], len(state.delimiters)
    found = emphasis.tokenize(state, silent)
    # Not every letter: scripts without case may have no spaces either.
    if before.isdigit() or before.islower() or before.isupper() or before in (")", "]"):
        for star in state.delimiters[known:]:
            star.open = False
    return found


@cache
def _parser() -> "MarkdownIt":
    # The static site fetches it only now.
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return url.lower().startswith(_SCHEMES)

    # The preset has every rule off. A line break is kept, as whoever types in a box expects.
    parser = Parser("zero", {"breaks": True}).enable([*_RULES, "newline"])
    parser.inline.ruler.at("emphasis", _emphasis)
    return parser


def markdown_html(text: str) -> str:
    """Bold, italics, code, lists, quotations, tables and links. All else stays as it was typed."""
    if not text.strip():
        return ""
    parser = _parser()
    blocks = parser.parse(text)
    for token in (child for block in blocks for child in block.children or ()):
        if token.type == "link_open":
            # Following it must not close the work.
            token.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    return str(parser.renderer.render(blocks, parser.options, {}))
