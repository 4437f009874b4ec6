from urllib.parse import unquote

import pytest

from tests.browser.harness import until
from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, eventually, says, select_text, sentences, shown, summarized


def test_the_button_gives_three_of_the_pages_sentences_as_links(popup, sites):
    found = sentences(popup, 3)
    places = [pages.TIDES_TEXT.index(sentence) for sentence in found]
    assert places == sorted(places)
    assert popup.text("h1") == pages.TIDES_TITLE
    assert "1 min read" in popup.text("header .meta")
    assert popup.count(".positions rect") == 3
    for sentence, link in zip(found, popup.attributes(SENTENCES, "href"), strict=True):
        assert unquote(link).startswith("http://article.test/#:~:text=")
        assert sentence.split()[0] in link
    assert len(sites.visits_to("http://article.test/")) == 1
    assert not popup.count("#rewrite")


def test_length_style_and_focus_do_not_read_the_page_again(relay, tab, popup):
    tab.run("document.body.replaceChildren()")
    popup.click("#length-headline")
    sentences(popup, 1)
    popup.click("#length-very-brief")
    sentences(popup, 2)
    popup.click("#length-long")
    assert set(popup.texts(".summary .heading")) <= set(pages.TIDES)
    popup.choose("#style", "informative")
    eventually(lambda: relay.requests[-1]["style"], "informative")
    popup.type("#focus", "radar")
    says(popup, f"{SENTENCES} mark", "radar")
    first, *later = (request["document"] for request in relay.requests)
    assert "html" in first
    assert all("blocks" in document and "html" not in document for document in later)


def test_a_focus_that_matches_nothing_says_so(popup):
    usual = shown(popup)
    popup.type("#focus", "zebra")
    popup.texts(".notice[data-code=no-match]")
    popup.type("#focus", "")
    eventually(lambda: popup.count(".notice"), 0)
    assert shown(popup) == usual


def test_a_focus_waits_for_an_input_method_to_finish(relay, popup):
    script = """(value, event, isComposing) => {
      const field = Object.assign(document.getElementById("focus"), {value});
      field.dispatchEvent(new InputEvent(event, {bubbles: true, isComposing}));
      return new Promise((resolve) => setTimeout(resolve, 400));
    }"""
    popup.run(script, "chao", "input", True)
    popup.run(script, "潮", "compositionend", False)
    eventually(lambda: [request["query"] for request in relay.requests], ["", "潮"])


def test_a_key_phrase_focuses_the_summary_until_it_is_pressed_again(popup):
    usual, phrase = shown(popup), popup.text(".phrases button")
    popup.click(".phrases button")
    popup.texts(f"{SENTENCES} mark")
    assert popup.run("document.getElementById('focus').value") == phrase
    popup.click(".phrases [aria-pressed=true]")
    eventually(lambda: popup.count("mark"), 0)
    assert shown(popup) == usual


def test_nothing_moves_when_the_answer_arrives(browser, relay, tab):
    layout = "[innerWidth, innerHeight, document.querySelector('.body').getBoundingClientRect().top]"
    with relay.holding():
        popup = browser.press_button()
        until(lambda: relay.requests)
        popup.texts(".placeholder")
        popup.wait("innerWidth >= 480")
        before = popup.run(layout)
    sentences(popup, 3)
    assert popup.run(layout) == before


def test_a_length_chosen_before_the_answer_is_of_this_page(browser, relay, sites, tab, popup):
    browser.close_popup()
    tab.go(sites.add("http://article.test/bees", pages.bees()))
    with relay.holding():
        popup = browser.press_button()
        eventually(lambda: len(relay.requests), 2)
        popup.click("#length-headline")
    assert sentences(popup, 1)[0] in " ".join(pages.BEES[""])


def test_a_selected_passage_is_summarized_and_the_popup_says_so(browser, tab):
    select_text(tab, "h2 + p")
    popup = summarized(browser)
    assert all(sentence in pages.TIDES["Measuring the sea"][0] for sentence in sentences(popup, 3))
    assert "Your selection only." in popup.text(".notice[data-code=selection]")
    popup.click("#whole-page")
    says(popup, SENTENCES, "Tides can be forecast")
    assert not popup.count(".notice")


def test_the_language_can_be_corrected_and_detected_again(relay, popup):
    popup.run("document.getElementById('language').dispatchEvent(new Event('pointerover'))")
    popup.choose("#language", "sv")
    popup.texts(".sentences[lang=sv]")
    assert popup.text(".picker > span") == "Swedish"
    popup.choose("#language", "")
    popup.texts(".sentences[lang=en]")


@pytest.mark.parametrize(
    ("sections", "language", "direction"),
    [(pages.CHINESE, "zh", "ltr"), (pages.PERSIAN, "fa", "rtl")],
    ids=["zh", "fa"],
)
def test_text_has_its_own_language_and_direction(browser, sections, language, direction):
    browser.show(pages.article(sections[""][0][:12], sections, language="en"))
    popup = summarized(browser)
    assert popup.attributes(".sentences", "lang")[0].startswith(language)
    assert popup.attributes(".sentences", "dir") == [direction]


def test_a_new_summary_is_shown_from_its_start(browser, tab):
    browser.set_preferences(length={"percent": 100})
    popup = summarized(browser)
    popup.run("document.querySelector('.body').scrollTo(0, 1000)")
    assert popup.run("document.querySelector('.body').scrollTop") > 0
    popup.type("#focus", "zebra")
    popup.texts(".notice[data-code=no-match]")
    assert popup.run("document.querySelector('.body').scrollTop") == 0


def test_a_tiny_share_is_not_rounded_up(browser):
    browser.set_preferences(length="headline")
    browser.show(pages.article(sections={"": [f"Gauge {n} showed a higher tide than before." for n in range(900)]}))
    assert "<1% kept" in summarized(browser).text("header .meta")


@pytest.mark.parametrize(("fragment", "focus"), [("#gauges", "radar"), ("#/inbox", ""), ("#inbox/1", "")])
def test_a_focus_lasts_over_a_new_fragment_but_not_a_new_route(browser, tab, popup, fragment, focus):
    popup.type("#focus", "radar")
    says(popup, f"{SENTENCES} mark", "radar")
    browser.close_popup()
    tab.run("fragment => { location.hash = fragment; }", fragment)
    until(lambda: browser.extension.run("id => chrome.tabs.get(id)", tab.id)["url"].endswith(fragment))
    assert summarized(browser).run("document.getElementById('focus').value") == focus
