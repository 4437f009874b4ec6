"""How a digest is shown and handled. The fetching behind it is tested in ../digest."""

import pytest

from tests.browser.harness import until
from tests.browser.ui import pages
from tests.browser.ui.reading import copied, digested, eventually, file_under, shown, stored, summarized

TITLES = [title for title, _ in pages.RESULTS.values()]


@pytest.fixture
def digest(browser, sites):
    return digested(browser, pages.serve_results(sites))


def test_results_stand_under_topics_and_the_overview_cites_them(digest):
    assert digest.text("h1") == "mercury"
    assert "6 of 6" in digest.text("header .meta")
    topics = digest.run(
        "[...document.querySelectorAll('.topic')].map((t) => [...t.querySelectorAll('.title')].map((a) => a.text))"
    )
    assert sorted(topics) == sorted([TITLES[0::2], TITLES[1::2]])
    cited = digest.run("[...document.querySelectorAll('.overview a')].map((a) => [a.href, a.lastChild.textContent])")
    assert len(cited) == 3
    assert all(link.startswith(f"{list(pages.RESULTS)[int(number) - 1]}#:~:text=") for link, number in cited)
    digest.click("#length-headline")
    eventually(lambda: digest.count(".overview a"), 1)


def test_a_filter_narrows_the_list_and_the_copy_and_is_kept(browser, digest):
    digest.choose("#filter-site", "health.test")
    eventually(lambda: shown(digest, ".title"), ["Mercury in fish"])
    markdown = copied(digest)
    assert "### 4. [Mercury in fish](http://health.test/fish)" in markdown
    assert "planets.test" not in markdown
    digest = summarized(browser)
    assert digest.texts(".title") == ["Mercury in fish"]
    digest.click("#filter-none")
    eventually(lambda: digest.count(".title"), 6)


def test_results_are_filed_by_their_likeness_to_an_example(browser, digest):
    file_under(digest, "Space", ".result[data-id='1'] > button")
    file_under(digest, "Poisons", ".result[data-id='2'] > button")
    eventually(lambda: shown(digest, ".result[data-id='3'] .category"), ["Space"])
    assert [category["name"] for category in stored(browser, "categories")["list"]] == ["Space", "Poisons"]
    digest.choose("#filter-category", "Poisons")
    until(lambda: TITLES[1] in (titles := shown(digest, ".title")) and set(titles) <= set(TITLES[1::2]))


def test_a_title_turns_to_its_tab_or_opens_it_again_if_it_was_closed(browser, tab):
    browser.grant_sites()
    bees = browser.show(pages.bees(), "http://bees.test/")
    panel = browser.open_panel()
    panel.texts(".summary")
    panel.click("#open-tabs")
    panel.texts(".overview")
    panel.click(".title[href='http://article.test/']")
    eventually(lambda: browser.active_tab()["id"], tab.id)
    panel.texts("[data-code=idle]")
    assert not panel.count(".toast")
    browser.activate(bees)
    panel.texts(".overview")
    browser.extension.run("id => chrome.tabs.remove(id)", tab.id)
    panel.click(".title[href='http://article.test/']")
    eventually(lambda: browser.active_tab().get("url"), "http://article.test/")


def test_a_filter_that_would_leave_every_result_is_not_offered(digest):
    assert digest.attributes(".filters select", "id") == ["filter-site"]


def test_filing_a_result_does_not_carry_over_to_the_tab_with_its_number(browser, sites):
    digested(browser, pages.serve_results(sites))
    browser.close_popup()
    panel = browser.open_panel()
    panel.click(".result[data-id='1'] > button")
    panel.texts("#category")
    panel.click("#open-tabs")
    panel.texts(".notice[data-code=tabs]")
    assert not panel.count("#category")


def test_a_tab_that_was_not_read_has_a_name_and_cannot_be_filed(browser, tab):
    browser.grant_sites()
    browser.show(pages.page("Empty", ""), "http://empty.test/")
    browser.activate(tab)
    popup = summarized(browser)
    popup.click("#open-tabs")
    popup.texts(".digest:not(.unsettled), #regroup")
    assert popup.texts(".result[data-status=failed] .title") == ["Empty"]
    assert popup.count(".result > button") == popup.count(".result[data-status=read]") == 1


def test_a_kept_digest_follows_a_category_that_was_renamed_since(browser, digest):
    file_under(digest, "Space", ".result[data-id='1'] > button")
    digest.texts(".category")
    browser.close_popup()
    browser.call("shared/settings/categories.js", "renameCategory", "Space", "Sky")
    digest = summarized(browser)
    eventually(lambda: set(shown(digest, ".category")), {"Sky"})
