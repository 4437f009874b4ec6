import pytest

from tests.read.search.pages import BOX, CARD, MENU, RESULTS, SHORT_LINES, STORY, listing, search, triples


@pytest.mark.parametrize(
    ("url", "head"),
    [
        ("https://sea.example/?s=tides", "<title>You searched for tides - The Sea</title>"),
        ("https://sea.example/jobs?q=tides", "<input name=q value=tides>"),
        ("https://sea.example/search/tides", "<h1>Search: tides</h1>"),
        ("https://sea.example/sok?fras=tides", "<input type=search value=tides>"),
        ("https://sea.example/s?k=tides", ""),
        ("https://search.sea.example/all?keyword=tides", ""),
        ("https://sea.example/Search/Results?lookfor=tides", ""),
        ("https://sea.example/en/web?query=tides", ""),
    ],
)
def test_a_sites_own_search_is_recognized(url, head):
    assert search(head + listing(CARD), url).query == "tides"


@pytest.mark.parametrize(
    ("url", "head"),
    [
        (None, ""),
        ("https://sea.example/news", "<title>Search for tides</title>"),
        ("https://sea.example/news?s=20", "<title>Top 20 stories</title>"),
        ("https://sea.example/news?q=tides", "<title>Tides - The Sea</title>"),
        ("https://sea.example/gauge?q=tides", f"<title>The search for tides</title><input name=q value=tides>{STORY}"),
        ("https://sea.example/search/how-it-works", "<title>How search works</title>"),
        ("https://en.wikipedia.org/wiki/Tide", "<input type=search name=search>"),
        ("https://en.wikipedia.org/wiki/Help:Searching", "<title>Help:Searching - Wikipedia</title>"),
        ("https://en.wikipedia.org/w/index.php?search=tide", f"<title>Tide - Wikipedia</title>{STORY}"),
        ("https://duckduckgo.com/", "<title>DuckDuckGo</title>"),
    ],
)
def test_an_ordinary_page_is_left_alone(url, head):
    assert search(head + listing(CARD), url) is None


def test_a_search_that_found_nothing_does_not_give_its_menu():
    assert search(f"<ul>{MENU}</ul><p>No results.</p>", "https://www.bing.com/search?q=tides") is None


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"<p>{line}</p>" for line in SHORT_LINES),
        "".join(f"<div>{line}</div>" for line in SHORT_LINES),
        f"<div>{'<br>'.join(SHORT_LINES)}</div>",
        "".join(f"<li>{line}</li>" for line in SHORT_LINES),
        "".join(f"<p>第{n}天，港口的水位又上涨了半米。</p>" for n in range(12)),
        "".join(f"<p>{line} See the <a href='/day/{n}'>tides</a> then.</p>" for n, line in enumerate(SHORT_LINES)),
        "".join(f"<h3><a href='/bay/{n}'>Tides of bay {n}</a></h3>{STORY}" for n in range(5)),
    ],
    ids=["paragraphs", "divs", "breaks", "items", "chinese", "links", "roundup"],
)
@pytest.mark.parametrize(
    ("url", "head"),
    [
        ("https://sea.example/news/1?keyword=tides", BOX),
        ("https://sea.example/api/search?q=tides", ""),
        ("https://en.wikipedia.org/w/index.php?search=tides", ""),
    ],
)
def test_an_article_stays_one_however_its_text_is_set(url, head, text):
    assert search(f"{head}<main><h1>The gauge</h1>{text}{listing(CARD)}</main>", url) is None


def test_many_teasers_do_not_outweigh_an_article():
    teasers = "".join(listing(CARD.replace("{title}", f"{{title}} {n}")) for n in range(12))
    assert search(f"{BOX}<article>{STORY}</article>{teasers}", "https://sea.example/gauge?q=tides") is None


@pytest.mark.parametrize("path", ["/election/results?st=tides", "/results?term=tides", "/tag/search/?s=20"])
def test_an_address_that_only_resembles_a_search_is_not_enough(path):
    assert search(f"<h1>20 results</h1>{listing(CARD)}", f"https://sea.example{path}") is None


@pytest.mark.parametrize(("path", "head"), [("/search?q=tides", BOX), ("/?s=tides", "<body class=search-results>")])
def test_a_plain_search_page_may_have_text_of_its_own(path, head):
    assert triples(search(head + STORY + listing(CARD), f"https://sea.example{path}")) == RESULTS


@pytest.mark.parametrize(
    ("url", "notice"),
    [
        ("https://sea.example/search?q=zzxq", "<p>No results found for zzxq.</p><h2>Popular articles</h2>"),
        ("https://sea.example/search?q=zzxq", "<p>Haulla zzxq ei löytynyt mitään.</p>"),
        ("https://sea.example/search?q=the+zzxq", ""),
        ("https://sea.example/search?q=tides+zzx", "<p><b>0</b> results</p>"),
        ("https://sea.example/search?q=tides+zzx", "<p>We couldn't find anything. Try these 4 articles.</p>"),
        ("https://sea.example/search?q=tides+zzx", "<p>没有找到相关内容</p>"),
        ("https://www.bing.com/search?q=zzxq", "<h1>There are no results for zzxq</h1>"),
    ],
)
def test_what_is_offered_when_nothing_was_found_is_no_result(url, notice):
    assert search(f"<h1>Search</h1>{notice}{listing(CARD)}", url) is None


@pytest.mark.parametrize(
    ("url", "head"),
    [
        ("https://sea.example/search?q=oceanic", ""),
        ("https://sea.example/search?q=métres", ""),
        ("https://sea.example/search?q=ebb", "<p>About 1,040 results</p>"),
        ("https://sea.example/?s=ebb", "<body class='search search-results'>"),
        ("https://www.bing.com/search?q=ebb", ""),
        ("https://sea.example/search?q=tides", "<h2>People</h2><p>No results.</p><h2>Pages</h2>"),
        ("https://sea.example/results?search_query=tides", ""),
    ],
)
def test_results_need_not_repeat_the_query_to_the_letter(url, head):
    assert triples(search(head + listing(CARD), url)) == RESULTS


def test_a_filled_search_box_needs_more_than_one_teaser_on_the_subject():
    assert search("<input type=search value=moon>" + listing(CARD), "https://sea.example/photo/1?q=moon") is None


def test_an_engine_with_articles_is_told_from_them_by_its_title():
    html = "<title>Search results for tides</title>" + "".join(f"<p>{line}</p>" for line in SHORT_LINES[:7])
    assert triples(search(html + listing(CARD), "https://en.wikipedia.org/w/index.php?search=tides")) == RESULTS
