"""What was searched for, and whether a page on an unknown site says that it answers a search."""

import re
from enum import IntEnum
from urllib.parse import SplitResult, parse_qsl, unquote_plus

from selectolax.lexbor import LexborHTMLParser

from skimlight.read.search.engines import Engine
from skimlight.read.tidy import tidy

_PARAMETER = re.compile(
    r"q|query|(search|s)[_-]?(q|query|terms?|text|string|words?|key(words?)?|for)|search|(field-)?key(word)?s?"
    r"|query_?(text|string)|lookfor|allfield|eingabe|wd|word|terms?|text|_nkw|kw|qt|qs|k|s|st|\w+\[(q|query)\]",
    re.IGNORECASE,
)
_SEARCH = (
    "search|suche|suchergebnisse|recherche|buscar|busca|b[uú]squeda|pesquisa"
    "|ricerca|cerca|zoeken|s[oöø]k|s[oø]g|sökresultat|haku|szukaj|hledat|arama|cari|pencarian|поиск[а]?|جستجو|بحث"
)
_SEARCH_SEGMENT = re.compile(
    rf"(site|web|catalog|do)?[_-]?({_SEARCH}|results?|find|serp|sch)([_-]?(results?|page|list))?(\.\w+)?", re.I
)
_SEARCH_PATH = re.compile(r"(/search(\.\w+)?|^/s(/ref=[^/]*)?|^(/\w\w)?/web)/?$")
_SURE_NAMES = ("q", "query", "wd", "k", "keyword", "field-keywords")
_SEARCH_WORD = re.compile(
    rf"\b({_SEARCH}|searched|results? for|résultats pour|resultados para)\b|搜索|搜尋|検索|검색", re.IGNORECASE
)
_TITLE_PARTS = re.compile(r" [-–—|·•:»] |: |[_|\"“”„«»「」]")
_SEARCH_BOXES = "input[type=search], input[type=text], input:not([type]), textarea[name]"


class Evidence(IntEnum):
    """How firmly a page says that it is a search."""

    HINTED = 1
    """Only by its search box, which an article may keep filled for a reader who came from a search."""
    STATED = 2
    """By its address or its title."""
    CERTAIN = 3
    """By an address such as `/search?q=tides`, and by repeating the query."""
    VOUCHED = 4
    """It is a listed engine's, or its markup says that there are results."""


def query_on_engine(tree: LexborHTMLParser, address: SplitResult, engine: Engine) -> str:
    parameters = _parameters(address)
    if query := parameters.get(engine.parameter) or _named_query(parameters):
        return _readable(query, tree)
    # A search sent by POST is not in the address. Only the results' own markup then tells it from the front page.
    if tree.css_first(engine.result) is None:
        return ""
    return next(iter(_typed(tree)), "") or re.sub(r" (at|[-–—]) [^-–—]*$", "", _text(tree, "title"))


def query_on_site(tree: LexborHTMLParser, address: SplitResult) -> str:
    """The query, if more than a parameter's name says that this is a search. Articles carry `?q=` and `?s=` too."""
    parameters = _parameters(address)
    query = _named_query(parameters)
    if query and _is_addressed_as_search(address):
        return _readable(query, tree)
    segments = _segments(address)
    at_search = [is_search_segment(segment) for segment in segments]
    if not (query or any(at_search) or _is_search_host(address)):
        return ""
    if query and _declares_results(tree):
        return tidy(query)
    candidates = [query] if query else [*parameters.values(), *segments[-1:]]
    candidates = [tidy(text) for text in candidates if not is_search_segment(text)]
    typed = _typed(tree)
    echoed = next((text for text in candidates if _is_echoed(text, tree, typed, named=bool(query))), "")
    return echoed or (typed[0] if typed and any(at_search[-1:]) else "")


def evidence_of(tree: LexborHTMLParser, address: SplitResult, query: str, listed: Engine | None) -> Evidence:
    if (listed and not listed.has_articles) or _declares_results(tree):
        return Evidence.VOUCHED
    if _is_sure_address(address) and _is_echoed(query, tree, _typed(tree), named=True):
        return Evidence.CERTAIN
    at_search = _is_addressed_as_search(address) or any(map(_names_search, _segments(address)[-2:]))
    return Evidence.STATED if at_search or _is_echoed(query, tree, [], named=True) else Evidence.HINTED


def is_search_segment(segment: str) -> bool:
    return _SEARCH_SEGMENT.fullmatch(segment.partition(";")[0]) is not None


def query_name(parameters: dict[str, str]) -> str:
    """The parameter that most likely holds the query. One-letter names mean other things as often."""
    names = [name for name, value in parameters.items() if _PARAMETER.fullmatch(name) and value.strip()]
    names.sort(key=lambda name: (name not in ("q", "query"), parameters[name].isdigit(), name in ("s", "st", "qs")))
    return names[0] if names else ""


def may_be_search(address: SplitResult) -> bool:
    """As the addresses of SearXNG and MediaWiki are, whose markup then settles it."""
    return address.path.endswith("/search") or "&search=" in f"&{address.query}"


def _is_addressed_as_search(address: SplitResult) -> bool:
    """An election has `/results?st=TX`, and a shared link ends in `?s=20`."""
    parameters, segments = _parameters(address), _segments(address)
    name = query_name(parameters)
    if not name or parameters[name].isdigit():
        return _is_sure_address(address)
    names_search = is_search_segment if re.search("search|query|keyword|lookfor", name, re.I) else _names_search
    on_search_host = _is_search_host(address) and len(segments) < 2
    return on_search_host or any(map(names_search, segments[-2:])) or _is_sure_address(address)


def _is_sure_address(address: SplitResult) -> bool:
    return bool(_SEARCH_PATH.search(address.path)) and any(name in _SURE_NAMES for name in _parameters(address))


def _names_search(segment: str) -> bool:
    return is_search_segment(segment) and not segment.lower().startswith("result")


def _is_search_host(address: SplitResult) -> bool:
    return (address.hostname or "").partition(".")[0] in ("search", "s", "so", "suche")


def _segments(address: SplitResult) -> list[str]:
    return [unquote_plus(segment) for segment in address.path.split("/") if segment]


def _declares_results(tree: LexborHTMLParser) -> bool:
    """As WordPress does, and only when it has found something."""
    return tree.body is not None and "search-results" in (tree.body.attrs.get("class") or "").split()


def _is_echoed(query: str, tree: LexborHTMLParser, typed: list[str], *, named: bool) -> bool:
    """Whether the page repeats the query as a query: in its search box, or set apart in its title."""
    folded = query.casefold()
    if folded in map(str.casefold, typed):
        return True
    for title in (_text(tree, "title").casefold(), _text(tree, "h1").casefold()):
        if folded and folded in title and _SEARCH_WORD.search(title.replace(folded, " ")):
            return named or folded in map(str.strip, _TITLE_PARTS.split(title)) or title.endswith(f" {folded}")
    return False


def _parameters(address: SplitResult) -> dict[str, str]:
    return dict(parse_qsl(address.query))


def _named_query(parameters: dict[str, str]) -> str:
    return parameters.get(query_name(parameters), "")


def _readable(query: str, tree: LexborHTMLParser) -> str:
    """An address in a legacy encoding does not decode, but the search box holds the same words."""
    return next(iter(_typed(tree)), query) if "\ufffd" in query else tidy(query)


def _typed(tree: LexborHTMLParser) -> list[str]:
    boxes = [box for box in tree.css(_SEARCH_BOXES) if _is_search_box(box.attributes)]
    return [text for box in boxes if (text := tidy(box.attributes.get("value") or box.text()))]


def _is_search_box(attributes: dict[str, str | None]) -> bool:
    return attributes.get("type") == "search" or bool(_PARAMETER.fullmatch(attributes.get("name") or ""))


def _text(tree: LexborHTMLParser, selector: str) -> str:
    node = tree.css_first(selector)
    return tidy(node.text()) if node else ""
