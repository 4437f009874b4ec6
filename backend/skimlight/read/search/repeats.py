"""Reads results with no rule to go by: they are the links of one shape that most look like titles over snippets."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skimlight.document import Entry
from skimlight.language.script import UNSPACED
from skimlight.read.search.advertisements import is_labelled_as_paid, paid_names
from skimlight.read.search.links import Target, target_of
from skimlight.read.search.result import entry_of, looks_like_address, shows_address, text_of, title_in
from skimlight.read.search.stems import share_mentioned, stems_of

_HEADINGS = "h1, h2, h3, h4, h5, [role=heading]"
_NAMED_TITLE = "[class*=title i], [class*=headline i]"
_SENTENCE_SO_FAR = re.compile(rf"[^\W\d]+,? [^\W\d]+,? $|[{UNSPACED}]{{3}}$")
_SHAPES_TRIED = 12
_DEEPEST = 60


class _Title(NamedTuple):
    link: LexborNode
    target: Target
    text: str
    weight: float
    """How much it looks like a result's title, by itself."""


class Reading(NamedTuple):
    score: float
    """How convincing the results are."""
    results: list[Entry]
    first: LexborNode
    """Where they begin."""


def repeated_results(tree: LexborHTMLParser, address: SplitResult, query: str) -> Reading | None:
    words = stems_of(query)
    shapes: dict[tuple[str, ...], list[_Title]] = defaultdict(list)
    for link in tree.css("a[href]"):
        heading = _heading_of(link)
        if title := _title_of(link, heading, address, words):
            for shape in _shapes_of(link, heading):
                shapes[shape].append(title)
    groups = {tuple(title.link.mem_id for title in titles): titles for titles in shapes.values() if len(titles) > 1}
    likeliest = sorted(groups.values(), key=_weight, reverse=True)[:_SHAPES_TRIED]
    readings = [_read(_without_own_links(titles, address), address, query, words) for titles in likeliest]
    best = max(filter(None, readings), key=lambda reading: reading.score, default=None)
    # A search that found nothing still has menus.
    telling = [e for e in (best.results if best else ()) if len(e.snippet) > 30 or _mentions(e.title, words)]
    return best if len(telling) > 1 else None


def _ancestors(node: LexborNode) -> Iterator[LexborNode]:
    parent = node.parent
    while parent is not None and parent.is_element_node:
        yield parent
        parent = parent.parent


def _heading_of(link: LexborNode) -> LexborNode | None:
    around = (node for node in islice(_ancestors(link), 3) if re.fullmatch("h[1-5]", node.tag or ""))
    return link.css_first(_HEADINGS) or next(around, None)


def _title_of(link: LexborNode, heading: LexborNode | None, address: SplitResult, words: list[str]) -> _Title | None:
    if not heading and _is_within_sentence(link):
        return None
    named = link.css_first(_NAMED_TITLE)
    text = text_of(link.css_first(_HEADINGS) or named) or title_in(link)
    if len(text) < 2 or not (target := target_of(link.attrs.get("href"), address)):
        return None
    weight = min(len(text), 30) / 30 + _mentions(text, words)
    weight *= 3 if heading else 1.5 if named or "title" in _name(link.parent).lower() else 1
    if looks_like_address(text) or len(text) > 160:
        weight /= 4
    return _Title(link, target, text, weight)


def _mentions(text: str, words: list[str]) -> bool:
    return share_mentioned(text, words) > 0


def _is_within_sentence(link: LexborNode) -> bool:
    """A title begins its line, or follows no more than a number or a label."""
    before = (link.prev and link.prev.text_content) or ""
    return _SENTENCE_SO_FAR.search(before[-40:]) is not None


def _name(node: LexborNode | None) -> str:
    """The tag and first class, without the digits that number one result from the next."""
    if node is None or not node.is_element_node:
        return ""
    return " ".join([node.tag or "", *re.sub(r"\d+", "", node.attrs.get("class") or "").split()[:1]])


def _shapes_of(link: LexborNode, heading: LexborNode | None) -> Iterator[tuple[str, ...]]:
    """Ways to tell links of one kind. No one will do: classes may be random, and results may nest unevenly."""
    ancestors = list(islice(_ancestors(link), _DEEPEST))
    heading_tag = (heading and heading.tag) or ""
    yield "path", heading_tag, *(node.tag or "" for node in ancestors)
    yield "names", heading_tag, _name(link), *map(_name, ancestors[:2])
    yield "place", heading_tag, _name(_element_before(link)), *(node.tag or "" for node in ancestors)
    if heading:
        yield "heading", _name(heading)


def _element_before(node: LexborNode) -> LexborNode | None:
    before = node.prev
    return before.prev if before is not None and not before.is_element_node else before


def _weight(titles: list[_Title]) -> float:
    """A label that every result repeats, such as "Cached", counts once."""
    return sum({title.text: title.weight for title in titles}.values())


def _without_own_links(titles: list[_Title], address: SplitResult) -> list[_Title]:
    """Among results that lead elsewhere, a link to the engine itself is one of its boxes."""
    away = [title for title in titles if _leads_away(title, address)]
    return away if len(away) * 3 > len(titles) * 2 else titles


def _leads_away(title: _Title, address: SplitResult) -> bool:
    return title.target.opaque or urlsplit(title.target.url).hostname != address.hostname


def _read(titles: list[_Title], address: SplitResult, query: str, words: list[str]) -> Reading | None:
    """The results, if these are their titles."""
    holds = _titles_under(titles)
    times = Counter(title.text for title in titles)
    scores, entries = {}, []
    for title, is_paid in zip(titles, _named_as_paid(titles, holds, address), strict=True):
        own = [node for node in _line(title) if holds[node.mem_id] == 1]
        parts = [own[-1], *_trailing(own[-1], holds)]
        # Where the link is "Read more" or the address, the title is a heading beside it.
        is_label = times[title.text] * 2 > len(titles) + 1 or looks_like_address(title.text)
        text = (is_label and text_of(parts[0].css_first(_HEADINGS))) or title.text
        if is_paid or is_labelled_as_paid(parts, text, title.target.url, query):
            continue
        entry = entry_of(title.target, title.link, text, parts[:1])
        if len(entry.snippet) < 20:
            entry = entry_of(title.target, title.link, text, parts)
        entries.append(entry)
        described = min(len(entry.snippet), 120) / 120
        score = title.weight * (0.25 + described) + _mentions(entry.snippet, words)
        scores[entry.title, entry.snippet] = score * (2 if shows_address(parts) else 1)
    # Past a pageful, more links are a sign of a menu or a filter, not of results.
    best = sorted(scores.values(), reverse=True)[:20]
    if not best:
        return None
    # Results are alike, so a shape that also takes in lesser links loses to one that does not.
    evenness = sum(scores.values()) / len(entries) / best[len(best) // 4]
    return Reading(sum(best) * min(1, evenness), entries, titles[0].link)


def _titles_under(titles: list[_Title]) -> dict[int, int]:
    """How many of the titles each element holds. A result is the largest element that holds one."""
    holds: dict[int, int] = defaultdict(int)
    for title in titles:
        for node in _line(title):
            holds[node.mem_id] += 1
    return holds


def _trailing(result: LexborNode, holds: dict[int, int]) -> Iterator[LexborNode]:
    """In a table or a flat list, the snippet follows the title's element instead of sharing one with it."""
    node = result.next
    for _ in range(8 if result.tag in ("tr", "dt", "a", "p", "h2", "h3", "h4") else 0):
        if node is None or holds.get(node.mem_id):
            return
        yield node
        node = node.next


def _named_as_paid(titles: list[_Title], holds: dict[int, int], address: SplitResult) -> list[bool]:
    """For each title, whether its markup says so. On a site of classifieds, every listing of its own is an "ad"."""
    names = [
        {name for node in _line(title) if holds[node.mem_id] * 2 <= len(titles) for name in paid_names(node)}
        for title in titles
    ]
    are_listings = all("ad" in found for found in names) and not any(_leads_away(title, address) for title in titles)
    return [bool(found - {"ad"} if are_listings else found) for found in names]


def _line(title: _Title) -> list[LexborNode]:
    return [title.link, *islice(_ancestors(title.link), _DEEPEST)]
