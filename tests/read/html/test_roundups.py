import pytest

from tests.read.html.pages import STORY, paragraphs, prose, read, stated, teasers

VERDICTS = [
    f"Boot {n} kept our feet dry through a whole winter on deck, and its sole gripped wet planks better than most."
    for n in range(1, 11)
]
ENTRIES = {
    "flat": '<h2><a href="https://shop.test/{0}">{0}. Deck boot</a></h2><p>{1}</p>',
    "boxed": '<div class="item"><h2><a href="/{0}">Deck boot {0}</a></h2><p>{1}</p><a href="/{0}">Buy</a></div>',
    "slides": '<li class="slide"><h3><a href="/boots/{0}">Deck boot {0}</a></h3><p>{1}</p></li>',
    "unlinked": '<article class="product"><h2>Deck boot {0}</h2><div class="text"><p>{1}</p></div></article>',
}
LAYOUTS = {
    "together": '<article>{0}<div class="entry-content">{1}{2}</div></article>',
    "apart": '<article>{0}<div class="article-body">{1}</div><div class="list">{2}</div></article>',
    "outside": '<main><article>{0}<div class="article-body">{1}</div></article><section>{2}</section></main>',
}


def roundup(title, layout, entry):
    entries = "".join(ENTRIES[entry].format(*each) for each in enumerate(VERDICTS, 1))
    body = LAYOUTS[layout].format(f"<h1>{title}</h1>", paragraphs(), entries)
    return read(f'{body}<div class="more">{teasers(4)}</div>', stated(type="Article"), title=title)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("entry", ENTRIES)
def test_a_list_of_the_best_has_its_introduction_and_entries(layout, entry):
    found = roundup("The 10 best deck boots", layout, entry)
    assert (found.kind, [text for text in prose(found) if text != "Buy"]) == ("article", STORY + VERDICTS)


@pytest.mark.parametrize("title", ["Lifeboat rescues 10 sailors", "Top official leaves the harbour board"])
def test_teasers_under_a_story_are_not_its_entries(title):
    assert prose(roundup(title, "outside", "boxed")) == STORY
