import gc

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from skimlight.errors import TooLargeError
from skimlight.limits import TEXT_CHARACTERS
from skimlight.read.html import read_html
from skimlight.read.html.dom.outline import Box
from skimlight.read.html.dom.parse import MOST_TAGS
from tests.read.html.pages import STORY, article, page, paragraphs, prose, read


@pytest.mark.parametrize(
    "opening",
    ["<div>", "<span>", "<ul><li>", "<table><tr><td>", "<b><i>", "<x-y>", "<li><dd>", "<span><div></span>", "<body a>"],
)
@pytest.mark.parametrize("depth", [300, 12_000])
def test_very_deep_nesting_is_read(opening, depth):
    assert prose(read(opening * depth + paragraphs() + "<script>let a</script><p hidden>Unseen.</p>")) == STORY


def test_styling_that_is_never_closed_does_not_multiply():
    texts = [f"{n}. {STORY[0]}" for n in range(3000)]
    assert prose(read("".join(f'<p><font size="{n}">{text}' for n, text in enumerate(texts)))) == texts


def test_absurd_spans_cost_nothing():
    table = "<table>" + '<tr><td colspan="999999999" rowspan="999999999">1<td colspan="²">2' * 50 + "</table>"
    found = read(article(table))
    assert (prose(found), found.blocks[-1].text) == (STORY, "1 | 2")


def test_broken_unicode_is_dropped():
    found = read(article('<div class="a\x01\uffff"><p>Mud\ud800 and\x00 kelp\x07.</p></div><pre>a\x1b[0m</pre>'))
    assert [block.text for block in found.blocks[-2:]] == ["Mud and kelp.", "a[0m"]


def test_a_page_cut_off_anywhere_gives_what_there_is():
    html = page(article())
    for end in range(html.index(STORY[2]), len(html), 13):
        assert prose(read_html(html[:end], None))[:2] == STORY[:2]


@pytest.mark.parametrize("html", ["Tides.", "<p>Tides.</p>", "<h1>Tides.</h1>", "\ufeff<div>Tides.</div>"])
def test_a_tiny_page_comes_back_whole(html):
    assert [block.text for block in read_html(html, None).blocks] == ["Tides."]


def test_a_book_is_read_whole():
    chapters = [[f"{chapter}.{n} {text}" for n, text in enumerate(STORY)] for chapter in range(1500)]
    body = "".join(f'<div class="chapter"><h2>Chapter</h2>{paragraphs(texts)}</div>' for texts in chapters)
    assert prose(read(body)) == [text for texts in chapters for text in texts]


@pytest.mark.parametrize(
    ("unit", "times", "code"),
    [("<i>", MOST_TAGS + 1, "page-too-large"), ("tide ", TEXT_CHARACTERS // 2, "text-too-long")],
)
def test_past_a_limit_the_page_is_refused(unit, times, code):
    with pytest.raises(TooLargeError) as refusal:
        read_html(unit * times, None)
    assert refusal.value.code == code


def test_too_many_paragraphs_are_refused(monkeypatch):
    monkeypatch.setattr("skimlight.read.html.dom.walk.MOST_LINES", 100)
    with pytest.raises(TooLargeError):
        read("<p>a" * 101)


def test_a_tag_with_absurdly_many_attributes_is_refused():
    with pytest.raises(TooLargeError):
        read(article("<p " + " ".join(f"a{n}=1" for n in range(3000)) + ">"))


def test_a_long_script_is_not_taken_for_a_tag():
    assert prose(read(article(f"<script>if (a<b {'&& tide ' * 200_000}) c>d</script>"))) == STORY


def test_a_page_is_freed_without_waiting_for_a_collection():
    gc.collect()
    gc.disable()
    try:
        read(article())
        assert not any(isinstance(thing, Box) for thing in gc.get_objects())
    finally:
        gc.enable()


TAGS = ["div", "p", "h1", "h3", "li", "ul", "table", "tr", "td", "b", "article", "blockquote", "x-y", "br", "title"]
NAMES = ["", ' class="post-body"', ' class="comment"', ' class="username"', ' class="caption"', ' id="transcript"']
PIECES = st.one_of(
    st.builds("<{}{}>".format, st.sampled_from(TAGS), st.sampled_from(NAMES)),
    st.sampled_from([f"</{tag}>" for tag in TAGS] + ['<a href="/u/1">', '<a href="//[">', "</a>", *STORY]),
    st.text(max_size=12),
)


@given(st.lists(PIECES, min_size=5, max_size=60), st.sampled_from([None, "https://example.test/forum/t/1"]))
def test_any_markup_gives_only_the_pages_own_text(pieces, url):
    html = "".join(pieces)
    found = read_html(html, url)
    own = "".join(filter(str.isalnum, LexborHTMLParser(html).text()))
    for block in found.blocks:
        assert block.text
        assert block.role == "table" or "".join(filter(str.isalnum, block.text)) in own
    assert msgspec.json.decode(msgspec.json.encode(found), type=type(found)) == found
