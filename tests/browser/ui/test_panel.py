import threading

import pytest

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


_SWAP = "html => { document.body.innerHTML = html; }"


@pytest.fixture
def following(browser, tab):
    """The panel, following the active tab, with the page about tides on show."""
    browser.grant_sites()
    browser.set_preferences(follow=True)
    panel = browser.open_panel()
    sentences(panel, 3)
    return panel


def test_the_panel_follows_a_site_that_draws_the_next_article_late(tab, following):
    late = (
        "html => { history.pushState(null, '', '/bees'); setTimeout(() => { document.body.innerHTML = html; }, 4000); }"
    )
    tab.run(late, pages.bees())
    says(following, SENTENCES, "bees")


def test_the_panel_follows_changes_under_one_address_down_to_a_corrected_sentence(tab, following):
    padding = f"<nav>{'<p>A line of the menu</p>' * 300}</nav>"
    tab.run(_SWAP, padding + pages.bees())
    says(following, SENTENCES, "Honey bees tell")
    tab.run(_SWAP, padding + pages.bees().replace("Honey bees tell", "Honey bees show"))
    says(following, SENTENCES, "Honey bees show")


def test_an_image_that_never_loads_does_not_keep_the_panel_blank(sites, tab, following):
    image = sites.add("http://bees.test/slow.png", hold=threading.Event())
    url = sites.add("http://bees.test/", f'{pages.bees()}<img src="{image}">')
    tab.run("url => { setTimeout(() => location.assign(url)); }", url)
    says(following, SENTENCES, "bees")


def test_the_panel_takes_up_reading_that_ended_with_the_worker(browser, sites):
    last = threading.Event()
    browser.grant_sites()
    browser.open(pages.serve_results(sites, {"http://health.test/fish": last}))
    panel = browser.open_panel()
    panel.click("#read-pages")
    says(panel, "header .meta", "5 of 6")
    browser.stop_worker()
    last.set()
    says(panel, "header .meta", "6 of 6")


def test_the_panel_can_try_again_once_the_port_is_free(browser, relay, tab):
    browser.grant_sites()
    relay.health = {"service": "another"}
    panel = browser.open_panel()
    panel.texts("[data-code=port-in-use]")
    relay.health = {}
    panel.click("#retry")
    sentences(panel, 3)
