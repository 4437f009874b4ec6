"""What a digest shows above its results, and what the filters and the copy make of it."""

from urllib.parse import urlsplit

import pytest

from tests.browser.harness import until
from tests.browser.ui import pages
from tests.browser.ui.reading import copied, digested, eventually, file_under, shown, stored, summarized

URLS = list(pages.RESULTS)


def _line(number, text, **fields):
    return {"text": text, "index": 0, "link": f"{URLS[number - 1]}#line", "document": str(number), **fields}


def _mention(text, numbers):
    places = [_line(number, f"{number}. {text}") for number in numbers]
    return {"text": text, "documents": [place["document"] for place in places], "places": places}


@pytest.fixture
def digest_with(browser, relay, sites):
    """Opens the digest of the snippets, with these fields put over the reply's, and over each document's."""

    def open_digest(each=lambda number: {}, **fields):
        def edit(request, reply):
            if "documents" not in request:
                return reply
            return reply | fields | {"documents": [one | each(int(one["id"])) for one in reply["documents"]]}

        relay.edit = edit
        browser.open(pages.serve_results(sites))
        popup = summarized(browser)
        popup.texts(".overview, [data-code=no-overview]")
        return popup

    return open_digest


def test_the_answer_comes_first_and_those_that_agree_unfold(digest_with):
    popup = digest_with(overview=[_line(2, "It is a metal.", best=True, also=["4", "6"]), _line(1, "It orbits.")])
    assert (popup.text(".overview h2"), popup.texts(".agree summary")) == ("Answer", ["+2 agree"])
    popup.click(".agree summary")
    assert popup.attributes(".agree[open] a", "href") == [URLS[3], URLS[5]]
    assert f"- It is a metal. [2]({URLS[1]}#line) [4]({URLS[3]}) [6]({URLS[5]})\n" in copied(popup)


def test_what_may_be_no_answer_is_not_called_one(digest_with):
    popup = digest_with(overview=[_line(2, "It is a metal.", best=True)], notices=[{"code": "unsure", "message": ""}])
    assert popup.text(".overview h2") == "Overview"
    popup.texts(".overview [data-code=unsure]")


def test_each_count_of_a_thing_named_opens_its_places(browser, relay, sites):
    mentions = [_mention("Heron 12", [1, 2, 4]), _mention("Otter", [2, 5])]
    relay.edit = lambda _, reply: reply | {"mentions": mentions}
    url = pages.serve_results(sites)
    sites.add(URLS[5], status=404)
    popup = digested(browser, url)
    assert popup.texts(".mention summary") == ["Heron 12 3 of 5 pages", "Otter 2 of 5 pages"]
    popup.click(".mention summary", 1)
    assert popup.attributes(".mention[open] a", "href") == [f"{URLS[1]}#line", f"{URLS[4]}#line"]
    assert popup.texts(".mention[open] bdi:not(summary *)") == [urlsplit(URLS[n]).hostname for n in (1, 4)]
    assert f"- Otter: 2 of 5 pages [2]({URLS[1]}#line) [5]({URLS[4]}#line)\n" in copied(popup)


@pytest.mark.parametrize(("best", "first"), [(True, "Answer"), (False, "Named most often")])
def test_the_names_come_after_an_answer_and_before_a_mere_overview(digest_with, best, first):
    popup = digest_with(overview=[_line(2, "It is a metal.", best=best)], mentions=[_mention("Otter", [2, 5])])
    assert popup.text(".digest h2") == first


def test_an_unread_result_does_not_bring_a_filter_with_one_choice(digest_with):
    popup = digest_with(lambda number: {"type": None, "language": None} if number == 1 else {"language": "en"})
    popup.texts("#filter-site")
    assert not popup.count("#filter-language")


def test_an_empty_overview_offers_to_read_the_pages(browser, sites, digest_with):
    browser.grant_sites()
    digest_with(overview=[]).click("#read-for-overview")
    until(lambda: all(map(sites.visits_to, URLS)), "a visit to each result")


def test_a_folded_result_is_counted_listed_and_copied(digest_with):
    popup = digest_with(lambda number: {"duplicate_of": "1"} if number == 3 else {}, overview=[_line(1, "It orbits.")])
    assert "Results: 6" in popup.text("header .meta")
    assert sorted(popup.texts(".result > .cite, .copies .cite")) == list("123456")
    assert f"### 3. [A probe's long road to Mercury]({URLS[2]})" in copied(popup)


def test_a_filters_counts_go_by_the_other_filters_and_an_overview_stays(digest_with):
    popup = digest_with(
        lambda number: {"type": "pdf" if number < 3 else "article", "language": "sv" if number % 2 else "en"},
        overview=[_line(6, "Air the room.")],
    )
    assert popup.texts("#filter-language option") == ["All", "English (3)", "Swedish (3)"]
    popup.choose("#filter-type", "pdf")
    eventually(lambda: shown(popup, "#filter-language option"), ["All", "English (1)", "Swedish (1)"])
    assert popup.texts("#filter-site option") == ["All", "chemistry.test (1)", "planets.test (1)"]
    assert popup.texts(".overview .cite") == ["1"]
    assert "2 shown" in popup.text("header .meta")


def test_an_empty_list_cannot_be_copied(browser, digest_with):
    popup = digest_with(lambda number: {"type": "pdf" if number == 1 else "article"}, overview=[_line(1, "It orbits.")])
    request = {"type": "filter", "tabId": browser.active_tab()["id"], "filters": {"type": "pdf", "site": "sky.test"}}
    popup.run("request => chrome.runtime.sendMessage(request)", request)
    popup.texts("#copy:disabled")


def test_filing_shows_before_the_backend_has_answered_and_can_be_taken_back(browser, relay, sites):
    popup = digested(browser, pages.serve_results(sites))
    with relay.holding(lambda request: "documents" in request):
        file_under(popup, "Space", ".result[data-id='1'] > button")
        eventually(lambda: shown(popup, ".result[data-id='1'] .category"), ["Space"])
    file_under(popup, "SPACE", ".result[data-id='3'] > button")
    eventually(lambda: shown(popup, ".result[data-id='3'] .category"), ["Space"])
    popup.click(".result[data-id='3'] .category button")
    eventually(lambda: shown(popup, ".result[data-id='3'] .category"), [])
    (category,) = stored(browser, "categories")["list"]
    assert ([example["url"] for example in category["examples"]], category["excluded"]) == (URLS[:1], [URLS[2]])


def test_a_name_that_was_taken_off_stays_off_and_a_renamed_filter_hides_nothing(browser, digest_with):
    example = {"title": "Stars", "url": "http://stars.test/", "text": "The stars shine."}
    categories = {"format": 1, "list": [{"name": "Space", "examples": [example], "excluded": [URLS[2]]}]}
    browser.extension.run("categories => chrome.storage.local.set({categories})", categories)
    name = "Space"
    popup = digest_with(lambda number: {"category": name if number % 2 else None}, overview=[_line(1, "It orbits.")])
    popup.choose("#filter-category", "Space")
    eventually(lambda: shown(popup, ".result > .cite"), ["1", "5"])
    browser.close_popup()
    name = "Sky"
    browser.call("shared/settings/categories.js", "renameCategory", "Space", name)
    popup = summarized(browser)
    eventually(lambda: shown(popup, ".category"), ["Sky", "Sky"])
    assert popup.count(".result") == len(URLS)


def test_the_backend_gets_each_page_once_in_one_request(browser, relay, sites):
    digested(browser, pages.serve_results(sites))
    assert relay.paths == ["/v1/summary", "/v1/digest", "/v1/digest"]
    assert ["data" in document for document in relay.requests[-1]["documents"]] == [True] * len(URLS)
