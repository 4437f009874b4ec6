import threading

from tests.browser.ui import pages
from tests.browser.ui.reading import SENTENCES, eventually, says, select_text, sentences, shown, stored, summarized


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


def test_the_panel_comes_back_to_the_link_that_was_asked_for(browser, sites):
    browser.grant_sites()
    other = browser.show(pages.recipe(), "http://bread.test/")
    link = sites.add("http://bees.test/", pages.bees())
    tab = browser.show(f'{pages.article()}<a href="{link}">Bees</a>')
    says(browser.use_menu(tab, "link", "a"), SENTENCES, "bees")
    browser.close_popup()
    browser.activate(other)
    panel = browser.open_panel()
    says(panel, SENTENCES, "flatbread")
    browser.activate(tab)
    says(panel, SENTENCES, "bees")
    assert len(sites.visits_to(link)) == 1


def test_the_panel_does_not_turn_from_the_page_to_a_selection_by_itself(browser, tab):
    browser.grant_sites()
    panel = browser.open_panel()
    whole = sentences(panel, 3)
    select_text(tab, "h2 + p")
    browser.show(pages.bees(), "http://bees.test/")
    panel.texts("[data-code=idle]")
    browser.activate(tab)
    assert sentences(panel, 3) == whole


def test_following_ends_with_the_access_that_it_needs(browser, tab):
    panel = browser.open_panel()
    panel.click("#start-following")
    panel.texts("#follow[aria-pressed=true]")
    options = browser.open_options()
    says(options, "#site-access", "Withdraw")
    options.click("#site-access")
    panel.texts("#follow[aria-pressed=false]")
    says(options, "#site-access", "Allow")
    assert stored(browser, "preferences")["follow"] is False
