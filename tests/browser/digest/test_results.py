"""From the button on a results page to the digest of the full pages."""

from threading import Event

import pytest

from tests.browser.digest.engine import (
    LISTED,
    URLS,
    finished,
    rows,
    search,
    serve_page,
    serve_pages,
    snippet_of,
    statuses,
    visited,
)
from tests.browser.harness import until
from tests.browser.ui.pages import RESULTS, bees, page, serve_results
from tests.browser.ui.reading import digested, summarized

ALL_READ = ["read"] * len(URLS)
DIGESTED = ".overview, [data-code=no-overview]"
PLACES = "[...document.querySelectorAll('li.result')].map((row) => [row.dataset.id, row.offsetTop, row.offsetHeight])"


def test_snippets_come_at_once_and_full_pages_after_the_permission(browser, sites):
    popup = search(browser, serve_pages(sites))
    popup.texts(DIGESTED)
    assert [(row["status"], row["text"]) for row in rows(popup)] == [("unread", snippet_of(n)) for n in range(6)]
    assert not browser.call("shared/permission.js", "mayReadSites")
    assert visited(sites) == []

    popup.click("#read-pages")
    until(lambda: sorted(visited(sites)) == sorted(URLS), "a visit to each result")
    popup = browser.press_button()
    for url, row in zip(URLS, finished(popup), strict=True):
        assert row["text"].split(". ")[0] in RESULTS[url][1]
        assert {link.partition("#:~:text=")[0] for link in row["links"]} == {url}
    topics = (
        "[...document.querySelectorAll('.topic')].map((t) => [...t.querySelectorAll('.result')].map(r => r.dataset.id))"
    )
    assert sorted(popup.run(topics)) == [["1", "3", "5"], ["2", "4", "6"]]
    for link, cited in zip(popup.attributes(".overview a", "href"), popup.texts(".overview .cite"), strict=True):
        assert link.startswith(f"{URLS[int(cited) - 1]}#:~:text=")

    before = len(popup.texts(".overview a"))
    popup.click("label:has(#length-headline)")
    popup.wait("before => document.querySelectorAll('.overview a').length < before", before)
    assert sorted(visited(sites)) == sorted(URLS)


@pytest.mark.parametrize("address", [LISTED.replace("https", "http"), "https://find.test/search?q=mercury"])
def test_anywhere_but_on_a_listed_engine_over_https_it_takes_a_click_each_time(browser, sites, address):
    browser.grant_sites()
    for _ in range(2):
        sites.visits.clear()
        popup = search(browser, serve_pages(sites), address)
        popup.texts(DIGESTED)
        assert (popup.count("#read-pages"), visited(sites)) == (1, [])
        popup.click("#read-pages")
        assert [row["status"] for row in finished(popup)] == ALL_READ


def test_a_private_window_reads_nothing_unasked(browser, sites):
    browser.grant_sites()
    finished(search(browser, serve_pages(sites)))
    browser.close_popup()
    sites.visits.clear()
    browser.open_private(LISTED)
    popup = browser.press_button()
    popup.texts(DIGESTED)
    assert (popup.count("#read-pages"), visited(sites)) == (1, [])


def test_results_fill_in_as_they_arrive_and_the_list_stays_still(browser, sites):
    holds = [Event() for _ in URLS]
    for url, hold in zip(URLS, holds, strict=True):
        serve_page(sites, url, hold=hold, status=403 if url == URLS[2] else 200)
    browser.grant_sites()
    popup = search(browser, URLS)
    popup.texts(DIGESTED)
    popup.click("li.result > .cite")
    places, expected = popup.run(PLACES), ["unread"] * len(URLS)
    for arriving in ([5, 4, 3], [2], [1, 0]):
        for position in arriving:
            holds[position].set()
            expected[position] = "blocked" if position == 2 else "read"
        until(lambda: statuses(popup) == expected, f"{expected}")
        assert popup.run(PLACES) == places
    popup.texts("#regroup")
    assert popup.run(PLACES) == places
    popup.click("#regroup")
    popup.wait("!document.querySelector('.unsettled')")
    assert all(text[:20] in str(RESULTS) for text in popup.texts(".overview a.sentence"))


def test_the_work_goes_on_without_the_popup(browser, sites):
    hold = Event()
    browser.grant_sites()
    search(browser, serve_pages(sites, hold=hold)).texts("#progress")
    browser.close_popup()
    tab = browser.active_tab()["id"]
    hold.set()
    kept = "async key => JSON.parse((await chrome.storage.session.get(key))[key]).many.phase === 'done'"
    browser.extension.wait(kept, f"{tab}:state")
    assert [row["status"] for row in finished(browser.press_button())] == ALL_READ
    assert sorted(visited(sites)) == sorted(URLS)


def test_work_that_ended_with_the_worker_is_taken_up_where_it_was(browser, sites):
    hold = Event()
    serve_pages(sites)
    serve_page(sites, URLS[0], hold=hold)
    browser.grant_sites()
    popup = search(browser, URLS)
    until(lambda: statuses(popup) == ["unread", *ALL_READ[1:]], "all results but the first")
    browser.close_popup()
    browser.stop_worker()
    hold.set()
    assert [row["status"] for row in finished(browser.press_button())] == ALL_READ
    assert sorted(url for url in visited(sites) if url != URLS[0]) == sorted(URLS[1:])


def test_opaque_links_are_followed_two_at_a_time(browser, sites):
    hold, engine = Event(), LISTED.partition("/search")[0]
    links = [
        sites.add(f"{engine}/goto?url=CAES{n}", status=302, headers={"Location": url}, hold=hold)
        for n, url in enumerate(serve_pages(sites)[:-1])
    ]
    browser.grant_sites()
    popup = search(browser, [*links, URLS[-1]])
    asked = lambda: sum(len(sites.visits_to(link)) for link in links)  # noqa: E731
    until(lambda: statuses(popup)[-1] == "read" and asked() >= 2, "the one direct result")
    assert asked() == 2
    hold.set()
    assert [(row["status"], row["url"]) for row in finished(popup)] == [("read", url) for url in URLS]


def test_where_no_page_could_be_read_they_can_be_tried_again(browser, sites):
    serve_pages(sites, status=503)
    browser.grant_sites()
    popup = search(browser, URLS)
    assert {row["status"] for row in finished(popup)} == {"unreachable"}
    serve_pages(sites)
    popup.click("#retry")
    until(lambda: set(statuses(popup)) == {"read"})


def test_a_wall_that_answers_200_keeps_its_snippet_and_stays_out_of_the_overview(browser, sites):
    walls = {
        "bot-wall": (
            "Pardon Our Interruption",
            "As you were browsing, something about your browser made us think you were a bot. Complete the CAPTCHA.",
        ),
        "needs-browser": ("Mercury", "You need to enable JavaScript to run this app."),
        "page-not-found": ("Page not found", "Sorry, the page that you are looking for does not exist."),
    }
    links = [sites.add(f"http://{code}.test/", page(title, f"<p>{text}</p>")) for code, (title, text) in walls.items()]
    browser.grant_sites()
    popup = search(browser, [*links, *serve_pages(sites)[:2]])
    assert [(row["status"], row["text"]) for row in finished(popup)[:3]] == [
        (code, snippet_of(position)) for position, code in enumerate(walls)
    ]
    assert sorted(popup.texts(".reason")) == ["Behind a robot check", "Needs to be opened in a tab", "Page not found"]
    assert "2 of 5" in popup.text("header .meta")
    assert not any(text[:25] in popup.text(".digest") for _, text in walls.values())


def test_only_the_pages_that_did_not_answer_are_tried_again(browser, sites):
    serve_pages(sites)
    serve_page(sites, URLS[0], status=503)
    browser.grant_sites()
    popup = search(browser, URLS)
    assert [row["status"] for row in finished(popup)] == ["unreachable", *ALL_READ[1:]]
    serve_pages(sites)
    sites.visits.clear()
    popup = browser.press_button()
    popup.click("#retry")
    until(lambda: statuses(popup) == ALL_READ)
    assert visited(sites) == URLS[:1]


@pytest.mark.parametrize("granted", ["in the options", "on the next page"])
def test_a_refusal_stands_when_access_is_later_given_for_something_else(browser, sites, granted):
    tab = browser.open(serve_results(sites))
    popup = summarized(browser)
    popup.run("() => { chrome.permissions.request = async () => false; }")
    popup.click("#read-pages")
    waiting = lambda: browser.extension.run("chrome.storage.session.get('prompting')")  # noqa: E731
    until(waiting)
    browser.close_popup()
    if granted == "in the options":
        browser.open_options().click("#site-access")
    else:
        tab.go(sites.add("http://bees.test/", bees()))
        browser.grant_sites()
    until(lambda: browser.call("shared/permission.js", "mayReadSites") and not waiting())
    browser.show(bees(), "http://later.test/")
    summarized(browser)
    assert visited(sites) == []


def test_a_look_at_the_open_tabs_does_not_cost_the_pages_that_were_read(browser, sites):
    popup = digested(browser, serve_results(sites))
    sites.visits.clear()
    popup.click("#open-tabs")
    popup.click("#whole-page")
    popup.wait("document.querySelector('h1').textContent === 'mercury'")
    assert statuses(popup) == ALL_READ
    assert visited(sites) == []
