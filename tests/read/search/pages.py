"""The makings of a results page, and what is read from one."""

from selectolax.lexbor import LexborHTMLParser

from skimlight.read.search import read_search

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
BOX = "<input type=search value=tides>"
SHORT_LINES = [f"The gauge showed {n} metres on that day." for n in range(12)]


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
