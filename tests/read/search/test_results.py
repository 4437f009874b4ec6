import base64
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from skimlight.read.search.engines import ENGINES
from tests.read.search.pages import (
    CARD,
    GOOGLE,
    MENU,
    RESULTS,
    TITLES,
    WIKI,
    listing,
    search,
    triples,
)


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


@given(st.lists(st.text() | st.sampled_from(["/url?q=javascript:x", "/ck/a?u=a1é", "//[", "/url?q=//[", "file:///x"])))
def test_any_link_gives_a_web_address_or_no_result(links):
    html = "".join(CARD.format(url=link, title=f"Result {n}", snippet="Tides.") for n, link in enumerate(links))
    found = search(html, "https://www.bing.com/search?q=tides")
    assert all(result.url.lower().startswith(("http://", "https://")) for result in (found.results if found else ()))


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
    "printed",
    [
        "<cite>https://www.sea.example<span> › tides › ...</span></cite>",
        "<cite>Sea notes - sea.example - 2024</cite>",
        "<div><a href='/goto?url=x'>www.<b>sea</b>.example/tides...</a></div>",
    ],
)
def test_an_opaque_result_has_the_site_that_the_page_prints(printed):
    html = listing(GOOGLE.replace("<cite>{url}</cite></a>", f"</a>{printed}"), lambda url: f"/goto?url=CAES{len(url)}")
    assert {result.site for result in search(html, "https://www.google.com/search?q=tides").results} == {"sea.example"}


def test_an_address_is_listed_once_whatever_its_snippets():
    again = GOOGLE.format(url=RESULTS[1][0], title="The sea and the moon", snippet="Another part of the page.")
    assert triples(search(listing(GOOGLE) + again, "https://www.google.com/search?q=tides")) == RESULTS


def test_results_that_all_share_a_placeholder_address_are_kept():
    found = search(listing(GOOGLE, lambda _: "https://sea.example/open"), "https://www.google.com/search?q=tides")
    assert [result.title for result in found.results] == TITLES
