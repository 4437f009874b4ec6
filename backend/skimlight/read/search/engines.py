"""The search engines, as data. docs/search-engines.md says how to add one."""

import re
from typing import NamedTuple
from urllib.parse import SplitResult

from selectolax.lexbor import LexborHTMLParser


class Engine(NamedTuple):
    name: str
    host: str
    """A pattern for the engine's own hosts, all of the name. A match over HTTPS is trusted, so it must be exact."""
    path: str
    """A pattern for the paths of its results pages."""
    result: str
    """The selector of an organic result. `link`, `title` and `snippet` are looked for inside it."""
    link: str = "a[href]"
    title: str = "h2, h3"
    snippet: str = ""
    skip: str = ""
    """Advertisements, the engine's own boxes, and what could be mistaken for them."""
    parameter: str = "q"
    has_articles: bool = False
    """A search may lead straight to an article, at the same address."""
    software: str = ""
    """Where anyone can host the engine: a selector that tells its pages on any host."""


# Spelled out, since `google.` under just any country's domain need not be Google's.
_GOOGLE = (
    r"google\.(com|cat|a[delmstz]|b[aefgijsty]|c[adfghilmnvz]|d[ejkmz]|e[es]|f[imr]|g[aeglmry]|h[nrtu]|i[emqst]|j[eo]"
    r"|k[giz]|l[aiktuv]|m[degklnuvw]|n[eloru]|p[lnst]|r[osuw]|s[cehikmnort]|t[dglmnot]|vu|ws"
    r"|co\.(ao|bw|ck|cr|id|il|in|jp|ke|kr|ls|ma|mz|nz|th|tz|ug|uk|uz|ve|vi|za|zm|zw)"
    r"|com\.(a[fgru]|b[dhnorz]|c[ouy]|do|e[cgt]|fj|g[hit]|hk|jm|k[hw]|l[by]|m[mtxy]|n[agip]|om|p[aeghkry]|qa"
    r"|s[abglv]|t[jrw]|u[ay]|v[cn]))"
)

# fmt: off
ENGINES = (
    Engine("Google", rf"(www\.)?{_GOOGLE}", "/search", ".tF2Cxc, .vt6azd, div.g",
           link="a:has(h3, [aria-level='3']), h3 a", title="h3, [aria-level='3']", snippet=".VwiC3b, .st",
           skip="#tads, #bottomads, #tvcap, #rhs, [data-text-ad], .related-question-pair, g-scrolling-carousel, "
                ".VwiC3b a, a .VuuXrf"),
    Engine("Google Scholar", rf"scholar\.{_GOOGLE}", "/scholar", ".gs_ri",
           link=".gs_rt a", title=".gs_rt a", snippet=".gs_rs"),
    Engine("Bing", r"((www|cn)\.)?bing\.com", "/search", "li.b_algo",
           link="h2 a, a:has(h2)", title="h2", snippet=".b_caption p, p.b_algoSlug",
           skip=".b_ad, .algoSlug_icon, .b_algoReadMore"),
    Engine("DuckDuckGo", r"((www|html|lite|start|safe|noai)\.)?duckduckgo\.com", "/|/html/?|/lite/?",
           "li[data-layout=organic], .result.web-result, .nrn-react-div",
           link="h2 a", snippet="[data-result=snippet], .result__snippet", skip="#ads, .result--ad, .result-sponsored"),
    Engine("Brave", r"search\.brave\.com", "/search", ".snippet[data-type=web], #results > .snippet.fdb",
           title=".title, .snippet-title", snippet=".generic-snippet .content, .snippet-description"),
    Engine("Startpage", r"((www|eu|us)\.)?startpage\.com", "/(sp|do|rvd)/d?search", ".w-gl > .result, .w-gl__result",
           link="a.result-link", snippet=".description", parameter="query"),
    Engine("Ecosia", r"(www\.)?ecosia\.org", "/search", "[data-test-id=organic-result], .web-result",
           link="a:has(h2), h2 a", snippet=".web-result__description", skip="[data-test-id=mainline-result-ad]"),
    Engine("Yahoo", r"([a-z]+\.)?search\.yahoo\.com", "(/yhs|/mobile)?/(search|s)(;.*)?", ".algo-sr, .algo",
           link=".compTitle a", snippet=".compText", parameter="p",
           skip=".searchCenterTopAds, .searchCenterBottomAds, .compTitle h3 a > span.d-ib"),
    Engine("Yahoo Japan", r"search\.yahoo\.co\.jp", "/search", ".sw-Card.Algo", parameter="p"),
    Engine("Baidu", r"((www|m)\.)?baidu\.com", "/s|/baidu", "#content_left .c-container",
           link="h3 a, a:has(h3)", snippet=".c-abstract", skip="[data-tuiguang], .ec-tuiguang", parameter="wd"),
    Engine("Sogou", r"(www\.)?sogou\.com", "/web|/sogou", ".results .vrwrap, .results .rb",
           link="h3 a", parameter="query"),
    Engine("360 Search", r"(www\.)?so\.com", "/s", "li.res-list", link="h3 a", snippet=".res-desc"),
    Engine("Yandex", r"(www\.)?(ya\.ru|yandex\.(com|ru|by|kz|uz|com\.tr))", "/(yand)?search(/touch)?/?",
           ".Organic, .organic", link="a.OrganicTitle-Link, a:has(h2), h2 a", snippet=".OrganicText, .organic__text",
           skip=".Organic:has(.AdvLabel), [data-fast-name=direct]", parameter="text"),
    Engine("Mojeek", r"(www\.)?mojeek\.com", "/search", "ul.results-standard > li", link="h2 a", snippet="p.s"),
    Engine("Qwant", r"((www|lite)\.)?qwant\.com", "/", "[data-testid=webResult]", link="h2 a, a:has(h2), a.external"),
    Engine("Kagi", r"(www\.)?kagi\.com", "(/html)?/search", "._ext_ub_r",
           link="a._ext_ub_u", title="._ext_ub_t", snippet=".__sri-desc"),
    Engine("SearXNG", "", "", "article.result", link="h3 a", snippet="p.content",
           software="meta[name=generator][content^=searx i], #main_results #urls"),
    Engine("Wikipedia", r"[a-z-]+(\.m)?\.wikipedia\.org", "/w/index.php|/wiki/[^/]+(:|%3A).*", "li.mw-search-result",
           link=".mw-search-result-heading a", snippet=".searchresult", skip="#mw-interwiki-results",
           parameter="search", has_articles=True),
    Engine("MediaWiki", "", "", "li.mw-search-result",
           link=".mw-search-result-heading a", snippet=".searchresult", software="ul.mw-search-results"),
    Engine("arXiv", r"(www\.)?arxiv\.org", "/search/.*", "li.arxiv-result",
           link=".list-title a", title="p.title", snippet=".abstract-short", skip=".abstract-short a",
           parameter="query"),
    Engine("PubMed", r"pubmed\.ncbi\.nlm\.nih\.gov", "/", ".docsum-content",
           link="a.docsum-title", snippet=".full-view-snippet", parameter="term", has_articles=True),
)
# fmt: on


def engine_at(address: SplitResult) -> Engine | None:
    """The engine that has a results page at this address."""
    host = address.hostname or ""
    for engine in ENGINES:
        if host and re.fullmatch(engine.host, host) and re.fullmatch(engine.path, address.path or "/"):
            return engine
    return None


def engine_behind(tree: LexborHTMLParser) -> Engine | None:
    """The software that made this page, on whatever host."""
    return next((engine for engine in ENGINES if engine.software and tree.css_first(engine.software)), None)
