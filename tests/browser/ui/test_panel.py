import threading

from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, eventually, says, sentences, shown, summarized


def test_the_popup_hands_over_to_the_panel_which_reads_no_tab_unasked(browser, relay, sites, tab, popup):
    tides = shown(popup)
    popup.click("#side-panel")
    panel = browser.view("panel")
    eventually(lambda: shown(panel), tides)
    browser.show(pages.bees(), "http://bees.test/")
    panel.texts("[data-code=idle]")
    assert len(relay.requests) == 1
    summarized(browser)
    says(panel, SENTENCES, "bees")
    browser.activate(tab)
    eventually(lambda: shown(panel), tides)
    panel.click("#length-headline")
    sentences(panel, 1)
    tab.go(sites.add("http://elsewhere.test/", pages.bees()))
    panel.texts("[data-code=idle]")


def test_once_allowed_the_panel_follows_tabs_links_and_pages_that_scripts_swap(browser, sites, tab):
    panel = browser.open_panel()
    panel.click("#start-following")
    says(panel, SENTENCES, "Tides")
    other = browser.show(pages.bees(), "http://bees.test/")
    says(panel, SENTENCES, "bees")
    other.go(sites.add("http://bread.test/", pages.recipe()))
    says(panel, SENTENCES, "flatbread")
    swap = """html => {
      history.pushState(null, "", "/bees");
      setTimeout(() => { document.documentElement.innerHTML = html; }, 300);
    }"""
    other.run(swap, pages.bees())
    says(panel, SENTENCES, "bees")
    panel.click("#follow")
    panel.texts("#follow[aria-pressed=false]")
    browser.show(pages.article(), "http://third.test/")
    panel.texts("[data-code=idle]")


def test_work_on_the_page_before_is_not_shown_on_the_next(browser, relay, sites):
    last = threading.Event()
    browser.grant_sites()
    tab = browser.open(pages.serve_results(sites, {"http://health.test/fish": last}))
    panel = browser.open_panel()
    panel.click("#read-pages")
    says(panel, "header .meta", "5 of 6")
    tab.go(sites.add("http://bees.test/", pages.bees()))
    panel.texts("[data-code=idle]")
    panel.run("""() => chrome.runtime.onMessage.addListener(({state}) => {
      if (state?.many?.phase === "done") chrome.tabs.query({}).then(() => { window.heard = true; });
    })""")
    last.set()
    panel.wait("window.heard")
    assert not panel.count(".digest")
