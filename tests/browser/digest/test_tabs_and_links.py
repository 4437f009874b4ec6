"""The other ways to pages that the button was not pressed on."""

from tests.browser.digest.engine import URLS, finished, serve_pages, visited
from tests.browser.harness import until
from tests.browser.ui.pages import RESULTS, bees, page
from tests.browser.ui.reading import eventually, shown, summarized

MAY_READ = ("shared/permission.js", "mayReadSites")


def test_open_tabs_are_read_as_they_stand_and_the_unreadable_are_listed(browser, sites):
    tabs = [browser.open(url) for url in serve_pages(sites)[:3]]
    browser.show(page("Empty", ""), "http://empty.test/")
    browser.open_options()
    browser.open(URLS[3])
    browser.extension.run("id => chrome.tabs.discard(id)", tabs[2].id)
    sites.visits.clear()
    popup = browser.press_button()
    popup.texts("a.sentence")
    popup.click("#open-tabs")
    popup.click("#read-pages")
    until(lambda: browser.call(*MAY_READ), "the permission")

    popup = browser.press_button()
    listed = finished(popup)
    assert [row["status"] for row in listed] == ["read", "read", "unloaded", "no-text", "protected-page", "read"]
    assert [row["title"] for row in listed[:3]] == [RESULTS[url][0] for url in URLS[:3]]
    assert popup.texts(".overview a.sentence")
    assert visited(sites) == []

    sentence = popup.text("li.result[data-id='2'] .text a")
    popup.click("li.result[data-id='2'] .text a")
    until(lambda: browser.active_tab()["id"] == tabs[0].id, "the sentence's tab")
    assert tabs[0].wait("[...CSS.highlights.get('skimlight-current')].join('')") == sentence


def test_tabs_that_the_browser_does_not_name_are_counted_in_one_line(browser, sites):
    for url in serve_pages(sites)[:3]:
        browser.open(url)
    popup = summarized(browser)
    popup.click("#open-tabs")
    assert popup.text("#hidden-tabs").endswith("until access is allowed: 3")
    assert popup.texts(".title") == [RESULTS[URLS[2]][0]]


def test_a_reopened_digest_has_the_tabs_as_they_are_and_a_copy_turns_to_its_tab(browser, sites):
    browser.grant_sites()
    closed, _, asking = (browser.open(url) for url in serve_pages(sites)[:3])
    popup = summarized(browser)
    popup.click("#open-tabs")
    popup.texts(".overview")
    browser.close_popup()
    browser.extension.run("id => chrome.tabs.remove(id)", closed.id)
    twin = browser.open(URLS[1])
    browser.activate(asking)
    popup = browser.press_button()
    popup.texts(".copies a")
    assert sorted(shown(popup, ".title")) == sorted(RESULTS[url][0] for url in URLS[1:3])
    popup.click(".copies a")
    eventually(lambda: browser.active_tab()["id"], twin.id)


def test_a_link_is_summarized_from_its_menu_once_sites_are_allowed(browser, sites):
    url = serve_pages(sites)[0]
    tab = browser.show(f'{bees()}<a href="{url}">Mercury</a>')
    popup = browser.use_menu(tab, "link", "a")
    assert popup.attributes(".problem", "data-code") == ["needs-permission"]
    assert visited(sites) == []
    popup.click("#allow")
    until(lambda: visited(sites), "the visit")

    popup = browser.view("popup")
    assert " ".join(popup.texts("a.sentence")) == RESULTS[url][1]
    assert popup.attributes("a.sentence", "href")[0].startswith(f"{url}#:~:text=")
    assert sites.visits_to(url)[0].headers["Referer"] is None
    assert "bees" in " ".join(browser.press_button().texts("a.sentence"))


def test_a_link_is_fetched_by_the_rules_of_results(browser, sites):
    sites.add("/own", bees())
    gone = sites.add("http://gone.test/", status=410)
    tab = browser.show(f'<a id=own href="http://127.0.0.1:{sites.port}/own">Own</a> <a id=gone href="{gone}">Gone</a>')
    browser.grant_sites()
    for link, code in [("#own", "private-address"), ("#gone", "missing")]:
        assert browser.use_menu(tab, "link", link).attributes(".problem", "data-code") == [code]
    assert sites.visits_to("/own") == []
