import random
import re
from urllib.parse import unquote

import pytest

from skimlight.document import Block
from skimlight.summary.links import cite, cite_all, cite_quotes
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
        ("The tank holds 10⁶ litres.", "The tank holds,litres."),
        ("Add 1¹⁄₂ cups to 2ⁿ parts of it.", "Add,parts of it."),
        ("10⁻³ is the width of the gap.", "is the width of the gap."),
    ],
)
def test_a_superscript_is_not_quoted_since_the_page_may_raise_plain_digits(sentence, quoted):
    assert unquote(directive(text_of(sentence, url=URL), 0)) == quoted


def quoted(text, *quotes):
    return [unquote(sentence.link.partition("#:~:text=")[2]) for sentence in cite_quotes(text, quotes)]


def test_a_link_passes_over_the_same_opening_outside_the_main_text():
    sentence = "In November of that year, the company won a contract to light every buoy between here and the sound."
    text = text_of(sentence, url=URL, other_text="Home\nIN NOVÉMBER OF THAT YEAR, THE COMPANY moved its office.")
    assert unquote(directive(text, 0)).startswith("In November of that year, the company won,")


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (Block("The old boat will run in winter.", gaps=("boat will",)), "The old boat,in winter."),
        (Block("It sailed at dawn. Nobody saw it.", gaps=("at dawn.",)), "It sailed at dawn."),
        (Block("It sailed, they say, at dawn.", gaps=("sailed,", "sailed,")), "It sailed,,they say, at dawn."),
        (Block("渡轮冬天停航，岛民很担心。", gaps=("停航",)), "渡轮冬天停航,，岛民很担心。"),
    ],
)
def test_no_quoted_piece_spans_or_touches_what_was_left_out(block, expected):
    assert unquote(directive(text_of(block, url=URL), 0)) == expected


def test_a_heading_is_told_from_its_entry_in_the_contents():
    blocks = [Block("Boats wait."), Block("Tides", "heading", gaps=("",)), Block("The sea rises twice a day.")]
    text = text_of(*blocks, url=URL, other_text="Tides\nWinds")
    assert quoted(text, (1, "Tides")) == ["Tides,-The sea rises twice a"]
    [heading] = cite_quotes(text, [(1, "Tides")])
    assert (heading.index, heading.prefix, heading.suffix) == (1, "Boats wait.", "The sea rises twice a day.")


def test_a_repeated_heading_with_no_known_neighbour_is_reached_by_the_words_below_it():
    blocks = [Block("Tides", "heading", gaps=("Tides",)), Block("The sea rises twice a day.")]
    assert quoted(text_of(*blocks, url=URL, other_text="Tides"), (0, "Tides")) == ["The sea rises twice a"]


def test_a_row_is_quoted_cell_by_cell():
    rows = ["Heron | 12 kg | red", "Heron | 14 kg | blue"]
    text = text_of(*(Block(row, "table") for row in rows), "Boats wait.", url=URL)
    assert quoted(text, *enumerate(rows)) == ["Heron,red", "red-,Heron,blue"]


def test_a_spoken_sentence_links_to_its_time_on_youtube():
    text = text_of(Block("Boats wait.", seconds=75), url="https://www.youtube.com/watch?list=a&v=b-c_d&t=3s")
    assert cite(text, 0).link == "https://www.youtube.com/watch?v=b-c_d&t=75s"


def test_the_first_match_of_any_link_is_its_own_sentence():
    chance = random.Random(1)
    words = ["harbour", "ferry", "northern"]
    sentences = [f"The {' '.join(chance.choices(words, k=chance.randint(4, 14)))} waits." for _ in range(150)]
    blocks = [" ".join(sentences[start : start + 3]) for start in range(0, 150, 3)]
    text = text_of(*blocks, url=URL, other_text="\n".join(sentence[:30] for sentence in sentences[::7]))
    page = "\n".join([text.page.other_text, *blocks])
    for sentence in cite_all(text, range(149, -1, -1)):
        prefix, start, end, suffix = (
            re.escape(unquote(piece or ""))
            for piece in re.fullmatch(r".*text=(?:(.*)-,)?([^,]*)(?:,([^-,]*))?(?:,-(.*))?", sentence.link).groups()
        )
        found = re.search(rf"{prefix}\s*({start}{end and '.*?' + end})\s*{suffix}", page, re.S)
        assert found[1] == sentence.text
        assert found.start(1) == len(" ".join([text.page.other_text, *sentences[: sentence.index], ""]))
