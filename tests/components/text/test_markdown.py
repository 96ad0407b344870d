"""A question's Markdown."""

from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from regression_explorer.components.text.markdown import markdown_html

TAGS = {"p", "br", "em", "strong", "code", "pre", "ul", "ol", "li", "blockquote", "a"}
TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}
PIECES = [*"<>[]()!*_`|#&\"'\n-: a", "<script>", "<img src=x>", "](javascript:x)", "](https://a.test)", "```"]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**Why** is *r* `<1`?", "<p><strong>Why</strong> is <em>r</em> <code>&lt;1</code>?</p>"),
        ("2*3*4, b*x + c*z, (a)*b*c, x**2 + y**2", "<p>2*3*4, b*x + c*z, (a)*b*c, x**2 + y**2</p>"),
        ("**L**inear (*r*) 是*斜率*吗", "<p><strong>L</strong>inear (<em>r</em>) 是<em>斜率</em>吗</p>"),
        ("one\ntwo", "<p>one<br>\ntwo</p>"),
        ("1. a\n2. b", "<ol>\n<li>a</li>\n<li>b</li>\n</ol>"),
        ("spending_per_student and avg_score", "<p>spending_per_student and avg_score</p>"),
        ("<b>x</b> &amp; # y", "<p>&lt;b&gt;x&lt;/b&gt; &amp;amp; # y</p>"),
        ("[a](javascript:alert(1)) [b](/forget)", "<p>[a](javascript:alert(1)) [b](/forget)</p>"),
        (" \n", ""),
    ],
)
def test_the_subset(text, html):
    assert markdown_html(text).strip() == html


def test_a_picture_is_only_a_link_which_opens_apart():
    html = markdown_html("![plot](https://a.test/p.png)")
    link = '<a href="https://a.test/p.png" target="_blank" rel="noopener noreferrer">plot</a>'
    assert html == f"<p>!{link}</p>\n"


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_no_text_gives_other_markup(text):
    class Checker(HTMLParser):
        def handle_starttag(self, tag, attributes):
            given = dict(attributes)
            assert tag in TAGS
            assert given.keys() <= {"href", "title", "target", "rel", "start", "style", "class"}
            assert given.get("href", "https://").startswith("https://")

    Checker().feed(markdown_html(text))
