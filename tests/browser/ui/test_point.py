"""The popup gives a page's point first: its sentences, its own items, and only then the rest."""

import pytest
from markdown_it import MarkdownIt

from tests.browser.ui import pages
from tests.browser.ui.reading import copied, eventually, painted, shown, summarized

KAYAKS = ["Heron 12", "Otter", "Skerry Duo", "Tern Light", "Puffin", "Auk Sport"]
KAYAKS += ["Gannet", "Eider 10", "Petrel", "Fulmar", "Shag Mini", "Loon Trek"]
_IN_VIEW = """selector => [...document.querySelectorAll(selector)].map((element) => {
  const {x, y, width, height} = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def _with_outline(browser, relay, names):
    outline = [{"text": name, "index": n, "link": f"http://article.test/#{n}"} for n, name in enumerate(names)]
    relay.edit = lambda _, reply: reply | {"outline": outline}
    sections = {
        name: [f"This boat holds {n + 2}0 kilos of gear and turns well in a breeze."] for n, name in enumerate(names)
    }
    return browser.show(pages.article("Kayaks for beginners", sections)), summarized(browser)


def test_an_outline_is_numbered_linked_folded_and_copied_whole(browser, relay):
    tab, popup = _with_outline(browser, relay, KAYAKS)
    assert popup.texts(".outline .number") == [str(number) for number in range(1, 13)]
    assert shown(popup, ".outline > ol .entry") == KAYAKS[:8]
    assert shown(popup, ".outline details:not([open]) .entry") == KAYAKS[8:]
    assert popup.run("new Set([...document.querySelectorAll('.outline > ol > li')].map((li) => li.offsetTop)).size") < 5
    assert "\n12. [Loon Trek](http://article.test/#11)\n" in copied(popup)
    popup.click(".outline summary")
    popup.click(".outline .entry", 10)
    eventually(lambda: painted(tab, "skimlight-current"), ["Shag Mini"])


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["3. Otter", "2. Puffin", "1. Heron"], ["3Otter", "2Puffin", "1Heron"]),
        (["12 Foot Otter", "9 Foot Puffin", "16 Foot Heron"], ["112 Foot Otter", "29 Foot Puffin", "316 Foot Heron"]),
    ],
    ids=["countdown", "numbers in names"],
)
def test_a_pages_own_numbers_are_kept_and_not_doubled(browser, relay, names, expected):
    assert _with_outline(browser, relay, names)[1].texts(".outline li") == expected


def test_a_sentence_has_its_heading_and_its_code_which_stays_code_when_copied(browser, relay, tab):
    code = "for tide in tides:\n\n    print('```')\r# <b>done</b>"

    def edit(_, reply):
        reply["sentences"][1] |= {"heading": "tides.predict()", "code": code}
        return reply

    relay.edit = edit
    popup = summarized(browser)
    assert popup.texts(".sentences > li:nth-child(2) > :is(.heading, pre)") == ["tides.predict()", code]
    blocks = MarkdownIt().parse(copied(popup))
    assert [block.content for block in blocks if block.type == "code_block"] == [code.replace("\r", "\n") + "\n"]


def test_a_shops_items_have_their_prices(browser, relay, tab):
    items = [{"url": "http://shop.test/otter", "title": "Otter", "snippet": "", "price": "€ 499"}]
    relay.edit = lambda _, reply: reply | {"items": items}
    popup = summarized(browser)
    assert popup.texts(".items .price") == ["€ 499"]
    assert "- [Otter](http://shop.test/otter) € 499\n" in copied(popup)


@pytest.mark.parametrize(("best", "first"), [(False, "items"), (True, "sentences")])
def test_a_listings_items_come_before_its_prose_but_after_an_answer(browser, relay, tab, best, first):
    items = [{"url": "http://shop.test/otter", "title": "Otter", "snippet": ""}]
    sentence = {"text": "We sell boats.", "index": 0, "link": None, "best": best}
    relay.edit = lambda _, reply: reply | {"items": items, "sentences": [sentence]}
    assert summarized(browser).attributes(".summary > ul", "class")[0] == first


def test_a_cards_facts_stand_above_the_steps_which_are_not_bold(browser, relay, tab):
    card = {"template": "recipe", "facts": [{"name": "yield", "label": "Makes", "values": ["8"]}]}
    step = {"text": "Stir the flour and the water into a soft dough.", "index": 0, "link": None}
    relay.edit = lambda _, reply: reply | {"card": card, "outline": [step] * 3}
    popup = summarized(browser)
    assert popup.run("getComputedStyle(document.querySelector('.card ~ .outline .entry')).fontWeight") == "400"


def test_long_sentences_leave_the_key_phrases_in_sight(browser, relay, tab):
    def edit(_, reply):
        return reply | {"sentences": [one | {"text": pages.TIDES_TEXT[:330]} for one in reply["sentences"]]}

    relay.edit = edit
    popup = summarized(browser)
    popup.wait("innerHeight > 500")
    assert set(popup.run(_IN_VIEW, ".phrases button")) == {True}


def test_a_cards_times_have_a_unit_and_its_terms_are_in_the_interfaces_words(browser, relay, tab):
    values = {"prep-time": "15", "cook-time": "1 h 5 min", "availability": "Pre order", "starts": "2026-05-01 19:00"}
    facts = [{"name": name, "label": name, "values": [value]} for name, value in values.items()]
    relay.edit = lambda _, reply: reply | {"card": {"template": "recipe", "facts": facts}}
    assert summarized(browser).texts(".card dd") == ["15 min", "1 h 5 min", "Pre-order", "May 1, 2026 19:00"]


def test_a_sentence_of_a_video_has_its_time(browser, relay, tab):
    def edit(_, reply):
        timed = zip(reply["sentences"], (5, 754, 3725), strict=True)
        return reply | {"sentences": [one | {"seconds": seconds} for one, seconds in timed]}

    relay.edit = edit
    assert shown(summarized(browser), ".cite") == ["0:05", "12:34", "1:02:05"]
