"""Pages that are not one whole text: listings and empty pages."""

import pytest

from skimlight.read.html import read_html
from tests.read.html.pages import STORY, codes, paragraphs, prose, read, stated, teasers


def test_a_front_page_gives_its_items():
    found = read(f"<main>{teasers(8)}</main>", url="https://example.test/")
    assert (found.kind, codes(found), len(found.items)) == ("listing", ["listing"], 8)
    assert found.items[1].url == "https://example.test/story/1"
    assert found.items[1].title == "Ferry route 1 gets a new timetable"
    assert found.items[1].snippet.startswith("Passengers on route 1 ")


def test_a_section_with_an_introduction_is_a_listing():
    found = read(f"<div>{paragraphs(STORY[:3])}</div><div>{teasers(20)}</div>", url="https://example.test/ferries/news")
    assert (found.kind, len(found.items)) == ("listing", 20)


@pytest.mark.parametrize(
    ("head", "url"),
    [(stated(type="NewsArticle"), None), ("", "https://example.test/harbour-to-be-dredged"), ("", None)],
)
def test_a_short_article_among_many_teasers_is_no_listing(head, url):
    found = read(f"<div><h1>Harbour to be dredged</h1>{paragraphs(STORY[:3])}</div><div>{teasers(20)}</div>", head, url)
    assert (found.kind, prose(found)) == ("article", STORY[:3])


@pytest.mark.parametrize(
    ("html", "code"),
    [
        ('<frameset><frame src="text.html"></frameset>', "frames"),
        ('<iframe src="text.html"></iframe>', "frames"),
        ('<div id="app"></div><script src="app.js"></script>', "needs-browser"),
        ('<body><noscript>You need to enable JavaScript.</noscript><script src="a.js"></script>', "needs-browser"),
        ('<div hidden id="data-preloaded" data-preloaded="{}"></div>', "needs-browser"),
    ],
)
def test_an_empty_page_says_where_its_text_is(html, code):
    found = read_html(html, None)
    assert (found.blocks, codes(found)) == ((), [code])


def test_two_short_lines_are_text_though_the_page_has_scripts():
    script = '<script src="app.js"></script>'
    found = read("<h1>Is the ferry running?</h1><p>I have to cross tonight.</p>", script)
    assert (prose(found), codes(found)) == (["I have to cross tonight."], [])
    assert codes(read("<h1>Harbour Post</h1><p>Loading...</p><p>Please wait.</p>", script)) == ["needs-browser"]


@pytest.mark.parametrize(("numbers", "kept"), [(range(1, 7), False), ((5, 12, 3, 7, 20, 9), True)])
def test_row_numbers_are_no_part_of_a_listings_titles(numbers, kept):
    title = "ferries get a new timetable on route"
    rows = "".join(f'<li>{n}. <a href="/{n}">{title} {n}</a></li>' for n in numbers)
    found = read(f"<ul>{rows}</ul>", url="https://example.test/")
    assert [item.title for item in found.items] == [f"{n}. " * kept + f"{title} {n}" for n in numbers]


def test_a_rendered_page_of_mere_labels_has_no_text():
    labels = "<div>Loading…</div><div>Points and prizes</div>"
    assert not read_html(f"<html data-rendered><body>{labels}", None).blocks
    assert prose(read_html(f"<html data-rendered><body>{labels}<p>{STORY[0]}</p>", None))


@pytest.mark.parametrize(
    ("shown", "price"),
    [
        ("$19.50 Save $5", "$19.50"),
        ("$19.50 compared to $24", "$19.50"),
        ("$399 or $33/mo.", "$399"),
        ("$19 Price $ 19", "$ 19"),
        ("$19 - $24", "$19 - $24"),
        ("$19.<sup>50</sup>", "$19.⁵⁰"),
        ("$24 $19", "$24 / $19"),
    ],
)
def test_an_items_price_is_no_saving_or_instalment(shown, price):
    found = read(teasers(8).replace("</div>", f"<div>{shown}</div></div>"), url="https://example.test/")
    assert {item.price for item in found.items} == {price}


def test_a_listings_questions_and_answers_are_no_items():
    entry = '<div class="faq"><h4>Does ferry {0} take bicycles?</h4><p>{1} <a href="/faq/{0}">More</a></p></div>'
    questions = "".join(entry.format(*each) for each in enumerate(STORY))
    assert len(read(f"<main>{teasers(12)}{questions}</main>", url="https://example.test/").items) == 12
