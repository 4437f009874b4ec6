"""Each tab's result: kept while it holds, and never shown once it does not."""

import threading

import pytest

from tests.browser.harness import until
from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, eventually, file_under, kept, says, sentences, shown, stored, summarized


def test_each_tab_keeps_its_result_and_choices_past_a_stopped_worker(browser, relay, tab, popup):
    popup.click("#length-very-brief")
    tides = sentences(popup, 2)
    browser.close_popup()
    browser.show(pages.bees(), "http://bees.test/")
    assert all(sentence in " ".join(pages.BEES[""]) for sentence in sentences(summarized(browser), 3))
    browser.activate(tab)
    until(lambda: "Why bees dance" in kept(browser))
    browser.stop_worker()
    asked = len(relay.requests)
    popup = summarized(browser)
    assert shown(popup) == tides
    assert len(relay.requests) == asked
    popup.click("#length-headline")
    sentences(popup, 1)
    assert "blocks" in relay.requests[-1]["document"]


def test_a_page_that_changed_in_place_never_shows_the_old_result(browser, relay, tab, popup):
    browser.close_popup()
    tab.run("html => { document.body.innerHTML = html; }", pages.bees())
    with relay.holding():
        popup = browser.press_button()
        eventually(lambda: len(relay.requests), 2)
        assert not shown(popup)
    says(popup, SENTENCES, "bees")


def test_results_that_arrive_while_the_popup_reopens_are_not_fetched_again(browser, relay, sites):
    hold = threading.Event()
    browser.grant_sites()
    tab = browser.open(pages.serve_results(sites, dict.fromkeys(pages.RESULTS, hold)))
    summarized(browser).click("#read-pages")
    until(lambda: all(map(sites.visits_to, pages.RESULTS)))
    browser.close_popup()
    tab.run("document.body.append('It is noon.')")
    with relay.holding(lambda request: "document" in request):
        popup = browser.press_button()
        eventually(lambda: relay.paths.count("/v1/summary"), 2)
        hold.set()
        says(popup, "header .meta", "6 of 6")
    popup.run("tabId => chrome.runtime.sendMessage({type: 'choose', tabId, chosen: {length: 'headline'}})", tab.id)
    until(lambda: relay.requests[-1]["length"] == "headline")
    says(popup, "header .meta", "6 of 6")
    assert [len(sites.visits_to(url)) for url in pages.RESULTS] == [1] * len(pages.RESULTS)


def test_a_closed_tab_is_forgotten(browser, tab, popup):
    until(lambda: "Moon" in kept(browser))
    browser.close_popup()
    browser.extension.run("id => chrome.tabs.remove(id)", tab.id)
    until(lambda: "Moon" not in kept(browser))


def test_the_oldest_results_make_room_and_their_pages_are_read_again(browser, tab, popup):
    # Through a copy of the store, since a test cannot import into the worker, which then starts afresh.
    until(lambda: "Moon" in kept(browser))
    script = """async () => {
      const {remember, recall} = await import(`${location.origin}/background/store.js`);
      for (let id = -30; id < -10; id++) remember(id, "source", "海".repeat(300_000));
      await recall(-1, "source");
      const stored = await chrome.storage.session.get();
      return [Object.keys(stored), new Blob([JSON.stringify(stored)]).size, Boolean(await recall(-30, "source"))];
    }"""
    keys, size, oldest = popup.run(script)
    assert (oldest, "-11:source" in keys, f"{tab.id}:state" in keys) == (False, True, False)
    assert size < 8_100_000
    popup.run("chrome.storage.session.clear()")
    browser.stop_worker()
    popup.click("#length-headline")
    sentences(popup, 1)


def test_a_private_window_leaves_nothing_behind(browser, sites):
    before = browser.extension.run("chrome.storage.local.get()")
    tab = browser.open_private(sites.add("http://article.test/secret", pages.article()))
    popup = summarized(browser)
    popup.click("#length-headline")
    sentences(popup, 1)
    assert not popup.count("#file")
    assert browser.extension.run("chrome.storage.local.get()") == before
    until(lambda: "secret" in kept(browser))
    browser.reset()
    assert not browser.extension.run("async id => (await chrome.tabs.query({})).some((tab) => tab.id === id)", tab.id)
    until(lambda: "secret" not in kept(browser))


@pytest.mark.parametrize("button", ["left", "middle"])
def test_a_link_in_a_private_windows_popup_opens_in_that_window(browser, sites, button):
    browser.grant_sites()
    browser.open_private(pages.serve_results(sites))
    popup = summarized(browser)
    popup.texts(".overview, [data-code=no-overview]")
    popup.click(".title", button=button)
    opened = "async url => (await chrome.tabs.query({url})).map((tab) => tab.incognito)"
    assert browser.extension.wait(opened, next(iter(pages.RESULTS))) == [True]


def test_filing_a_page_stores_it_under_a_format_version(browser, popup):
    file_under(popup, "Sea")
    categories = stored(browser, "categories")
    assert categories["format"] == 1
    (category,) = categories["list"]
    (example,) = category["examples"]
    assert (category["name"], example["url"], example["title"]) == ("Sea", "http://article.test/", pages.TIDES_TITLE)
    assert "Tides can be forecast" in example["text"]


def test_filing_moves_a_text_and_leaves_other_texts_of_its_address(browser, tab, popup):
    file_under(popup, "Sky")
    file_under(popup, "Sea")
    browser.close_popup()
    tab.run("html => { document.body.innerHTML = html; }", pages.bees())
    file_under(summarized(browser), "Insects")
    counts = {category["name"]: len(category["examples"]) for category in stored(browser, "categories")["list"]}
    assert counts == {"Sky": 0, "Sea": 1, "Insects": 1}
