from urllib.parse import unquote

import pytest

from skimlight.document import Block
from skimlight.summary.links import cite
from tests.summary.texts import text_of

URL = "https://example.test/page"


def directive(text, index):
    return cite(text, index).link.partition("#:~:text=")[2]


def test_a_short_sentence_is_quoted_whole_with_the_directives_own_marks_escaped():
    link = directive(text_of("Salt, sand & well-worn rope.", url=URL), 0)
    assert unquote(link) == "Salt, sand & well-worn rope."
    assert not set(link) & set(",&- ")


def test_a_long_sentence_is_quoted_by_its_ends():
    sentence = (
        "The keeper climbed the ninety steps of the lighthouse every evening to trim the wick and wind the clock."
    )
    start, end = map(unquote, directive(text_of(sentence, url=URL), 0).split(","))
    assert sentence.startswith(start)
    assert sentence.endswith(end)
    assert len(start + end) < len(sentence)


def test_a_repeated_sentence_is_told_apart_by_what_precedes_it():
    text = text_of("The bell rang. Nobody came at first. The bell rang.", url=URL)
    assert unquote(directive(text, 2)).endswith("first.-,The bell rang.")


def test_an_anchor_gives_way_but_an_apps_route_stays():
    assert cite(text_of("Boats wait.", url=f"{URL}#top"), 0).link.startswith(f"{URL}#:~:text=")
    assert cite(text_of("Boats wait.", url=f"{URL}#/tides"), 0).link.startswith(f"{URL}#/tides:~:text=")
    assert cite(text_of("Boats wait.", url=f"{URL}#mail/1"), 0).link.startswith(f"{URL}#mail/1:~:text=")


def test_a_pdf_is_linked_by_page_and_a_text_without_an_address_not_at_all():
    assert cite(text_of(Block("Boats wait.", page=7), url=URL, format="pdf"), 0).link == f"{URL}#page=7"
    assert cite(text_of("Boats wait."), 0).link is None


@pytest.mark.parametrize(
    ("sentence", "quoted"),
    [
        ("The tank holds 10⁶ litres.", "The tank holds,litres"),
        ("Add 1¹⁄₂ cups to 2ⁿ parts of it.", "Add,parts of it"),
        ("10⁻³ is the width of the gap.", "is the width of the gap"),
    ],
)
def test_a_superscript_is_not_quoted_since_the_page_may_raise_plain_digits(sentence, quoted):
    assert unquote(directive(text_of(sentence, url=URL), 0)) == quoted
