"""Names and addresses that tell a page's subject, and only look like those of menus, comments, forums or videos."""

import pytest

from tests.read.html.pages import STORY, article, paragraphs, prose, read, stated

SALE = [
    "The second pier was sold in May, and its buyer has promised to keep it open to the public all through the year.",
    "Anglers were not asked about the sale, and their club has written to the council in order to complain about it.",
]
LATER = [f"Later: {text}" for text in STORY]
HEADLINE = "<h1>Harbour to be dredged</h1>"
SUBJECTS = [
    "share-price",
    "related-work",
    "informed-consent",
    "comments",
    "credit-cards",
    "release-date",
    "buying-guide",
    "operating-costs",
    "naval-history",
    "rabarber",
    "bio-i-sommar",
    "berita-viral",
]


def section(name, texts, attribute="id", heading=None):
    heading = heading or name.replace("-", " ").capitalize()
    return f'<div {attribute}="{name}"><h2>{heading}</h2>{paragraphs(texts)}</div>'


@pytest.mark.parametrize("heading", ["Piren såld", "Dermaga dijual", "码头出售", "فروش اسکله"])
@pytest.mark.parametrize("attribute", ["id", "class"])
@pytest.mark.parametrize("name", SUBJECTS)
def test_a_section_amid_the_text_is_read_whatever_its_name(name, attribute, heading):
    found = read(article(section(name, SALE, attribute, heading) + paragraphs(LATER)))
    assert prose(found) == STORY + SALE + LATER


@pytest.mark.parametrize("name", SUBJECTS)
def test_a_last_section_is_read_if_sections_are_named_for_their_headings(name):
    found = read(f"<article>{HEADLINE}{section('history', STORY)}{section(name, SALE)}</article>")
    assert prose(found) == STORY + SALE


@pytest.mark.parametrize("action", ['<form><input name="mail"></form>', '<p><a href="/join">Join</a></p>'])
def test_a_promotion_amid_the_text_is_left_out(action):
    pitch = f'<div class="newsletter"><h2>Newsletter</h2><p>{SALE[0]}</p>{action}</div>'
    assert prose(read(article(pitch + paragraphs(LATER)))) == STORY + LATER


def test_comments_after_the_text_are_left_out():
    assert prose(read(article(section("comments", SALE)))) == STORY


@pytest.mark.parametrize("name", ["kommentar", "informed-consent", "menu"])
def test_the_texts_own_wrapper_is_read_whatever_its_name(name):
    found = read(f'{HEADLINE}<div class="text {name}">{paragraphs()}</div><div class="z"><p>{SALE[0]}</p></div>')
    assert prose(found)[:5] == STORY


@pytest.mark.parametrize("menu", ['<ul class="menu">{}</ul>', '<div id="menu"><h2>Dishes</h2><ul>{}</ul></div>'])
def test_a_menu_without_links_is_text(menu):
    dishes = "".join(f"<li>{text}</li>" for text in SALE)
    assert prose(read(article(menu.format(dishes)))) == STORY + SALE


def test_no_name_costs_a_page_all_its_prose():
    body = "".join(
        f'<article><div>Monday 4 January 2021, morning</div><div class="message">{text}</div></article>'
        for text in SALE
    )
    assert set(SALE) <= set(prose(read(f"<main>{HEADLINE}{body}</main>", url=None)))


@pytest.mark.parametrize(
    "text",
    [
        "Published reports say that the fire began on 4 May 2021 at 11:04 pm.",
        "Updated timetables take effect on 3 May 2026 at 06:00.",
    ],
)
def test_a_sentence_that_ends_in_a_time_is_no_byline(text):
    assert prose(read(article(f"<p>{text}</p>"))) == [*STORY, text]


@pytest.mark.parametrize(
    "entry",
    [
        '<div class="faq"><h3 class="question-text">Why {}?</h3><div class="answer-text"><p>{}</p></div></div>',
        '<div class="person"><h3 class="name">Seat {}</h3><div class="text"><p>{}</p></div></div>',
    ],
)
@pytest.mark.parametrize("path", ["questions/faq", "board/members"])
def test_a_list_of_questions_or_people_is_no_thread(entry, path):
    body = "".join(entry.format(*each) for each in enumerate(STORY))
    found = read(f"<main>{HEADLINE}{body}</main>", url=f"https://example.test/{path}")
    assert (found.kind, prose(found)) == ("article", STORY)


@pytest.mark.parametrize(
    ("head", "path"),
    [
        (stated(type="BlogPosting"), "watch/a-diver-for-the-harbour"),
        (stated(type="Review") + '<meta property="og:type" content="video.movie">', "film"),
    ],
)
def test_a_review_of_a_film_or_a_watch_is_no_video(head, path):
    found = read(article(), head, f"https://example.test/{path}")
    assert (found.kind, found.notices) == ("article", ())
