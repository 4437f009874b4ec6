"""Links are followed as a reader of the copied summary would follow them."""

from skimlight.document import Block, Page
from skimlight.language import analyse
from skimlight.summary.links import cite_quotes
from tests.browser.page.painted import TALL, wait_for_current
from tests.browser.ui.pages import TIDES_TEXT, page

URL = "http://article.test/"
ON_SCREEN = """(id) => {
  const {top, bottom} = document.getElementById(id).getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}"""
CONTRACT = (
    "In November of that year, the company won a contract to light every buoy between the harbour and the open sea."
)
FERRY = "The ferry leaves the northern pier at seven, and reaches the outer islands well before the fog comes in."


def assert_leads_to(browser, link, element):
    browser.open(link).wait(ON_SCREEN, element)


def test_a_link_from_a_selection_passes_over_the_same_words_above_it(browser):
    above = "In November of that year, the company moved to a larger yard on the far side of the bay."
    tab = browser.show(page("Buoys", f"<article><p>{above}</p>{TALL}<p id=chosen>{CONTRACT}</p>{TALL}</article>"))
    tab.run("getSelection().selectAllChildren(document.getElementById('chosen'))")
    [link] = browser.press_button().attributes("a.sentence", "href")
    browser.close_popup()
    assert_leads_to(browser, link, "chosen")


def test_each_link_of_a_page_passes_over_teasers_captions_and_struck_words(browser):
    browser.set_preferences(length={"percent": 100})
    body = f"""<style>.old {{ text-decoration: line-through }}</style>
        <nav><a href=/other>In November of that year, the company grew</a></nav><article><h1>Buoys</h1>
        <figure><figcaption>The ferry leaves the northern pier.</figcaption></figure>
        <p><del>The old keeper has a house on the rock.</del></p>{TALL}
        <p id=p0>{CONTRACT}</p>{TALL}<p id=p1>{FERRY}</p>{TALL}
        <p id=p2>The boat will <span class=old><b>not</b></span> run in winter for <s>40</s>25 crowns a trip.</p>{TALL}
        <p id=p3>The old keeper has a house in the town, where he mends the lamps that the winter storms have broken.
        </p>{TALL}<p id=p4>Ice<sup><a href="#n">12</a></sup> closes the sound,<sup><a href="#m">[3]</a></sup> and the
        seals go south.</p>{TALL}</article>"""
    tab = browser.show(page("Buoys", body))
    popup = browser.press_button()
    texts, links = popup.texts("a.sentence"), popup.attributes("a.sentence", "href")
    assert (len(texts), texts[2]) == (5, "The boat will run in winter for 25 crowns a trip.")
    popup.click("a.sentence", 2)
    wait_for_current(tab, "The boat will  run in winter for 25 crowns a trip.")
    browser.close_popup()
    for number, link in enumerate(links):
        assert_leads_to(browser, link, f"p{number}")


def test_a_link_passes_over_a_teaser_that_repeats_the_whole_paragraph(browser):
    browser.set_preferences(length={"percent": 100})
    rest = "".join(f"<p>{paragraph}</p>" for paragraph in TIDES_TEXT.split("\n\n"))
    teaser = f"<div class=related><a href=/other>{FERRY}</a></div>"
    browser.show(page("Tides", f"{teaser}{TALL}<article><h1>Tides</h1><p id=own>{FERRY}</p>{rest}</article>{TALL}"))
    link = browser.press_button().attributes("a.sentence", "href")[0]
    browser.close_popup()
    assert_leads_to(browser, link, "own")


def test_headings_entries_and_rows_are_found_and_linked(show, lone_browser):
    intro = "We paddled the Heron and the Otter for a week. Weight matters most on the beach."
    shown = show(f"""<nav><a href=#h>Heron</a> <a href=#o>Otter</a></nav><p>{intro}</p>{TALL}
        <h2 id=heading>Heron</h2><p>It tracks well in a side wind.</p>{TALL}
        <ul><li id=entry><b>Otter</b>: short and steady.</ul>{TALL}
        <table><tr><th>Length<td>4 m<tr id=row><th>Weight<td>12 kg<td>without the seat</table>{TALL}""")
    blocks = (
        Block(intro),
        Block("Heron", "heading"),
        Block("It tracks well in a side wind."),
        Block("Otter: short and steady.", "item"),
        Block("Length | 4 m\nWeight | 12 kg | without the seat", "table"),
    )
    text = analyse(Page(blocks, url=URL, format="html", other_text="Heron Otter"), "en")
    cited = cite_quotes(text, [(1, "Heron"), (3, "Otter"), (4, "Weight | 12 kg | without the seat")])
    places = {"heading": "Heron", "entry": "Otter", "row": "Weight12 kgwithout the seat"}
    for quote, (element, painted) in zip(cited, places.items(), strict=True):
        assert shown.ask("jumpTo", {"text": quote.text, "prefix": quote.prefix, "suffix": quote.suffix})
        wait_for_current(shown.tab, painted)
        assert shown.tab.run("document.activeElement.closest('[id]').id") == element
    for quote, element in zip(cited, places, strict=True):
        assert_leads_to(lone_browser, quote.link, element)
