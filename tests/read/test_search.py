import base64
from urllib.parse import quote, urljoin

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from skimlight.read.search import read_search
from skimlight.read.search.dates import split_date
from skimlight.read.search.engines import ENGINES

RESULTS = [
    (
        "https://harbour.example/tables",
        "Tide tables for the year",
        "High and low water for each day, with tides in metres.",
    ),
    (
        "https://moon.example/why?part=2",
        "Why the sea rises twice a day",
        "The moon pulls the oceans into two tides a day.",
    ),
    ("https://gauge.example/", "Reading a gauge", "A float in a well records the tides and smooths the waves away."),
    ("https://surge.example/storms", "When forecasts fail", "Wind and low pressure can lift the tides by a metre."),
]
TITLES = [title for _, title, _ in RESULTS]
MENU = "".join(f"<li><a href='/section/{n}'>Section number {n}</a></li>" for n in range(30))
GOOGLE = (
    "<div class=tF2Cxc><a href='{url}'><h3>{title}</h3><cite>{url}</cite></a><div class=VwiC3b>{snippet}</div></div>"
)
CARD = "<div class=card><h3><a href='{url}'>{title}</a></h3><p>{snippet}</p></div>"
WIKI = (
    "<li class=mw-search-result><div class=mw-search-result-heading><a href='{url}'>{title}</a></div>"
    "<div class=searchresult>{snippet}</div></li>"
)
STORY = (
    "<p>The tide gauge at the harbour mouth has run for a century, and its record is the longest on the coast.</p>" * 8
)


def listing(template, wrap=str):
    return "".join(template.format(url=wrap(url), title=title, snippet=snippet) for url, title, snippet in RESULTS)


def search(html, url):
    tree = LexborHTMLParser(html)
    before = tree.html
    page = read_search(tree, url)
    assert tree.html == before
    assert page is None or page.kind == "results"
    return page and page.search


def triples(found):
    return [(result.url, result.title, result.snippet) for result in found.results]


def test_an_engine_gives_its_organic_results_in_order():
    advertisement = GOOGLE.format(url="https://shop.example/", title="Buy tides", snippet="Cheap.")
    found = search(
        f"<div id=tads>{advertisement}</div>{listing(GOOGLE)}", "https://www.google.se/search?q=spring+tides"
    )
    assert (found.engine, found.query, found.listed) == ("Google", "spring tides", True)
    assert triples(found) == RESULTS


@pytest.mark.parametrize("engine", ENGINES, ids=lambda engine: engine.name)
def test_every_selector_parses(engine):
    tree = LexborHTMLParser("<p>Nothing</p>")
    selectors = (engine.result, engine.link, engine.title, engine.snippet, engine.skip, engine.software)
    assert not any(tree.css(selector) for selector in selectors if selector)


@pytest.mark.parametrize(
    "origin",
    [
        "http://www.google.com",
        "https://google.evil.test",
        "https://www.google.com.evil.test",
        "https://notgoogle.com",
        "https://sites.google.com",
        "https://google.co.zz",
        "https://www.google.com@evil.test",
    ],
)
def test_only_an_engines_own_host_over_https_is_listed(origin):
    found = search(listing(GOOGLE), f"{origin}/search?q=tides")
    assert triples(found) == RESULTS
    assert not found.listed


def test_a_self_hosted_engine_is_named_but_not_listed():
    results = listing(
        "<article class=result><h3><a href='{url}'>{title}</a></h3><p class=content>{snippet}</p></article>"
    )
    html = f"<meta name=generator content='searxng/1'><title>tides - SearXNG</title>{results}"
    found = search(html, "https://find.example/search")
    assert (found.engine, found.query, found.listed, triples(found)) == ("SearXNG", "tides", False, RESULTS)


@pytest.mark.parametrize(
    ("page", "wrap"),
    [
        ("https://www.google.com/search?q=tides", lambda url: f"/url?q={quote(url, safe='')}&sa=U"),
        ("https://www.google.com/search?q=tides", lambda url: f"{url}#:~:text=tides"),
        ("https://html.duckduckgo.com/html/?q=tides", lambda url: f"//duckduckgo.com/l/?uddg={quote(url, safe='')}"),
        (
            "https://search.yahoo.com/search?p=tides",
            lambda url: f"//r.search.yahoo.com/_y/RU={quote(url, safe='')}/RK=2",
        ),
        (
            "https://www.bing.com/search?q=tides",
            lambda url: f"/ck/a?p=1&u=a1{base64.urlsafe_b64encode(url.encode()).decode().rstrip('=')}",
        ),
    ],
)
def test_redirects_are_unwrapped_also_when_the_markup_has_changed(page, wrap):
    found = search(listing(CARD, wrap), page)
    assert triples(found) == RESULTS
    assert not any(result.opaque for result in found.results)


def test_opaque_links_stay_results():
    found = search(listing(GOOGLE, lambda url: f"/goto?url=CAES{len(url)}"), "https://www.google.com/search?q=tides")
    assert [result.title for result in found.results] == TITLES
    assert all(result.opaque and result.url.startswith("https://www.google.com/goto?") for result in found.results)


@pytest.mark.parametrize(
    ("outer", "template"),
    [
        ("div", CARD),
        ("ol", "<li><a href='{url}'>{title}</a><div>{snippet}</div><a href='{url}/cache'>Cached</a></li>"),
        ("div", "<a href='{url}'><div class=card-title>{title}</div><div>{snippet}</div></a>"),
        ("div", "<div><a href='{url}'>{url}</a><div><a href='{url}'>{title}</a></div><span>{snippet}</span></div>"),
        ("div", "<div><a href='{url}' aria-label='{title}'></a><h3>{title}</h3><p>{snippet}</p></div>"),
        ("div", "<div><h3>{title}</h3><p>{snippet}</p><a href='{url}'>Read more</a></div>"),
        ("div", "<div><h3>{title}</h3><a href='{url}'>{url}</a><p>{snippet}</p></div>"),
        ("div", "<a href='{url}'><div>{title}</div><div>{snippet}</div></a>"),
        ("dl", "<dt><a href='{url}'>{title}</a></dt><dd>{snippet}</dd>"),
        ("div", "<h2><a href='{url}'>{title}</a></h2><p>{snippet}</p>"),
        ("table", "<tr><td>1.</td><td><a href='{url}'>{title}</a></td></tr><tr><td></td><td>{snippet}</td></tr>"),
        ("div", "<p><a href='{url}'>{title}</a><br>{snippet}<br>{url}</p>"),
    ],
)
def test_the_general_reader_finds_repeated_blocks(outer, template):
    found = search(f"<ul>{MENU}</ul><{outer}>{listing(template)}</{outer}>", "https://www.sea.example/search?q=tides")
    assert (found.engine, triples(found)) == ("sea.example", RESULTS)


@pytest.mark.parametrize(
    "paid",
    [
        "<div class='card card--ad'><h3><a href='https://shop.example/'>Buy tides</a></h3><p>Cheap.</p></div>",
        "<div class=card><h3><a href='https://shop.example/'>Buy tides</a></h3><span>Sponsored</span></div>",
        "<div class=card><h3><a href='https://www.bing.com/aclick?ld=1'>Buy tides</a></h3><p>Cheap.</p></div>",
        "<div class=card><h3><a href='/search?q=more+tides'>More tides</a></h3><p>A related search.</p></div>",
        "<div class=card><h3><a href='javascript:go()'>Buy tides</a></h3><p>Cheap.</p></div>",
    ],
)
def test_the_general_reader_leaves_out_what_is_no_result(paid):
    assert triples(search(paid + listing(CARD), "https://sea.example/search?q=tides")) == RESULTS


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


@pytest.mark.parametrize(
    ("shown", "date", "rest"),
    [
        ("Mar 4, 2025 — High water.", "2025-03-04", "High water."),
        ("4 maj 2025 · Högvatten.", "2025-05-04", "Högvatten."),
        ("4 июл. 2025 г. — Прилив.", "2025-07-04", "Прилив."),
        ("2025年3月4日 - 涨潮。", "2025-03-04", "涨潮。"),
        ("3 days ago — High water.", None, "High water."),
        ("March 4, 2025 was a wet day.", None, "March 4, 2025 was a wet day."),
        ("Feb 31, 2025 — High water.", None, "Feb 31, 2025 — High water."),
    ],
)
def test_a_date_is_taken_off_the_snippet(shown, date, rest):
    assert split_date(shown) == (date, rest)


def test_a_search_that_found_nothing_does_not_give_its_menu():
    assert search(f"<ul>{MENU}</ul><p>No results.</p>", "https://www.bing.com/search?q=tides") is None


def test_a_result_has_the_date_shown_beside_it():
    dated = CARD.replace("<p>", "<time datetime='2025-03-04T10:00'>Tuesday</time><p>")
    assert {result.date for result in search(listing(dated), "https://sea.example/search?q=tides").results} == {
        "2025-03-04"
    }


@given(st.lists(st.text() | st.sampled_from(["/url?q=javascript:x", "/ck/a?u=a1é", "//[", "/url?q=//[", "file:///x"])))
def test_any_link_gives_a_web_address_or_no_result(links):
    html = "".join(CARD.format(url=link, title=f"Result {n}", snippet="Tides.") for n, link in enumerate(links))
    found = search(html, "https://www.bing.com/search?q=tides")
    assert all(result.url.lower().startswith(("http://", "https://")) for result in (found.results if found else ()))


@pytest.mark.parametrize(
    "shown",
    [
        "1402/12/12",
        "۱۴۰۲/۱۲/۱۲",
        "1445-08-22",
        "2567-03-02",
        "2.3.2567",
        "2 Mar 2567",
        "2080-11-19",
        "4. marrask. 2024",
        "3 Decks 2024",
        "2024.1.2",
        "2020-01-01 – 2020-12-31",
    ],
)
def test_what_only_looks_like_a_gregorian_date_gives_none(shown):
    assert split_date(f"{shown} — High water.") == (None, f"{shown} — High water.")


@pytest.mark.parametrize("told", ["<b>4 March 2025</b>", "<time datetime='2025-03-04'>that Tuesday</time>"])
def test_a_date_that_the_snippet_tells_of_is_not_the_results(told):
    html = listing(CARD.replace("{snippet}", f"The flood of {told} was the worst. {{snippet}}"))
    assert {result.date for result in search(html, "https://sea.example/search?q=tides").results} == {None}


@pytest.mark.parametrize(
    ("page", "link"),
    [
        ("/?s=tides&lang=sv", "/?p={}&lang=sv"),
        ("/sv/?s=tides", "/sv/?p={}"),
        ("/forum/index.php?action=find&keywords=tides&sid=7", "/forum/index.php?action=show&topic={}&sid=7"),
        ("/default.aspx?view=list&q=tides", "/default.aspx?view=item&id={}"),
    ],
)
def test_results_may_share_the_searchs_path_and_parameters(page, link):
    others = (page.replace("tides", "waves"), f"{page}&page=2", page.partition("?")[0])
    html = "<title>Search: tides</title>" + listing(CARD, lambda url: link.format(len(url)))
    html += "".join(CARD.format(url=url, title="More on tides", snippet="Another search.") for url in others)
    assert [result.title for result in search(html, f"https://sea.example{page}").results] == TITLES


@pytest.mark.parametrize("script", ["/index.php", "/w/index.php"])
def test_a_wiki_without_short_addresses_gives_its_results(script):
    results = listing(WIKI, lambda url: f"{script}?title=Page{len(url)}")
    url = f"https://wiki.example{script}?search=tides&title=Special:Search"
    found = search(f"<ul class=mw-search-results>{results}</ul>", url)
    assert (found.engine, found.query, [result.title for result in found.results]) == ("MediaWiki", "tides", TITLES)


@pytest.mark.parametrize(
    ("query", "url", "title", "snippet"),
    [
        ("79+AD", "/a", "Pompeii", "Buried in <span class=searchmatch>79</span> <span class=searchmatch>AD</span>"),
        ("advertising", "/a", "Posters", "An <span class=x>advertisement</span> on a wall."),
        ("ads", "/a", "Posters", "<span class=x>Ads</span> on walls are old."),
        ("广告", "/a", "海报", "墙上的<span style='color:red'>广告</span>"),
        ("tides", "/a", "Advertisement", "A notice that offers goods."),
        ("tides", "https://www.ad.nl/storm", "Storm op zee", "<div>AD</div>Het water staat hoog."),
        ("tides", "/a", "Rates", "<cite>sea.example › <span>ads</span></cite>"),
    ],
)
@pytest.mark.parametrize("host", ["www.google.com", "sea.example"])
def test_a_results_own_words_do_not_make_it_an_advertisement(host, query, url, title, snippet):
    html = listing(GOOGLE) + GOOGLE.format(url=urljoin("https://wall.example", url), title=title, snippet=snippet)
    assert [result.title for result in search(html, f"https://{host}/search?q={query}").results] == [*TITLES, title]


def test_the_name_of_a_site_is_no_label():
    named = GOOGLE.replace("<cite>", "<span class=VuuXrf>AD</span><cite>")
    assert triples(search(listing(named), "https://www.google.com/search?q=tides")) == RESULTS


@pytest.mark.parametrize("query", ["tides", "ad+tides"])
@pytest.mark.parametrize(
    "snippet",
    [
        "<div>Ad</div>Cheap.",
        "<span>Ad</span> · shop.example",
        "<span class=badge>Ad</span> Cheap tides.",
        "<cite>shop.example</cite> <span>Ad</span>",
        "<b>Sponsored</b><p>Cheap.</p>",
        "Cheap tides <span>Sponsored</span>",
        "<span>广告</span>便宜",
    ],
)
def test_a_labelled_advertisement_goes_whatever_the_query(query, snippet):
    html = GOOGLE.format(url="https://ad.shop.example/", title="Buy tides", snippet=snippet) + listing(GOOGLE)
    assert triples(search(html, f"https://www.google.com/search?q={query}")) == RESULTS


@pytest.mark.parametrize("name", ["ad-listitem", "post tag-ads"])
def test_a_site_may_be_about_advertisements(name):
    html = listing(CARD.replace("=card", f"='{name}'"), lambda url: f"/item/{len(url)}")
    html += CARD.replace("=card", f"='{name} sponsored'").format(url="/item/0", title="Buy tides", snippet="Cheap.")
    assert [result.title for result in search(html, "https://sea.example/search?q=tides").results] == TITLES


BOX = "<input type=search value=tides>"
SHORT_LINES = [f"The gauge showed {n} metres on that day." for n in range(12)]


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
