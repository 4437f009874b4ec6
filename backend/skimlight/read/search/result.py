"""One result: its title, snippet and date, from the elements that hold it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from selectolax.lexbor import LexborNode

from skimlight.document import Entry
from skimlight.read.search.dates import split_date
from skimlight.read.search.links import Target
from skimlight.read.tidy import safe_url, tidy

EMPHASIS = frozenset({"b", "em", "strong", "mark", "i", "font"})
INLINE = EMPHASIS | {"a", "span", "code", "u", "sub", "sup", "small", "abbr", "bdi", "wbr", "time"}
_ADDRESS = re.compile(r"(https?://\S+|[\w-]+(\.[\w-]+)*\.[a-z]{2,}/\S*)( ?[›>].*)?$|www\.\S+$|.{0,80} ?› ")
_HOST = re.compile(r"(?:^|\s)(?:https?://)?(?:www\.)?((?:[\w-]+\.)+[a-z]{2,})(?=$|[/\s›>])")
_MOST_NODES = 600
"""Far more than a result has. It bounds the work where a wrong guess at a result spans most of a page."""


def entry_of(target: Target, link: LexborNode, title: str, parts: Sequence[LexborNode], snippet: str = "") -> Entry:
    """Without a `snippet`, the longest run of text in the result stands for it."""
    lines = [line for line in _lines(parts) if title not in line or len(line) > len(title) + 40]
    lines = [line.removeprefix(title).strip() for line in lines if not looks_like_address(line)]
    date, snippet = split_date(snippet or max(lines, key=len, default=""))
    if target.opaque and (stated := _stated_address(link, parts[0])):
        target = Target(stated)
    if date is None:
        date, shown = _date_shown(parts, f"{title} {snippet[1:]}")
        snippet = snippet.removeprefix(shown).lstrip()
    site = _printed_site(parts) if target.opaque else None
    return Entry(target.url, title, snippet, date, target.opaque, site=site)


def text_of(node: LexborNode | None) -> str:
    return " ".join(_lines([node])) if node else ""


def title_in(link: LexborNode) -> str:
    """A link may wrap a whole card, snippet and all, or lie over one and hold nothing."""
    lines = _lines([link])
    longest = max(lines, key=len, default="")
    before = [line for line in lines[: lines.index(longest)] if not looks_like_address(line)] if lines else []
    is_snippet = len(longest) > 110 or longest.endswith((".", "…", "。"))
    if is_snippet and len(title := max(before, key=len, default="")) > 12:
        return title
    return " ".join(lines) or tidy(link.attrs.get("aria-label") or "")


def looks_like_address(text: str) -> bool:
    return _ADDRESS.match(text) is not None


def shows_address(parts: Sequence[LexborNode]) -> bool:
    """Web engines print a result's address with it, and do not with the cards and carousels around."""
    return any(node.tag == "cite" or looks_like_address((node.text_content or "").strip()) for node in nodes_in(parts))


def nodes_in(parts: Sequence[LexborNode]) -> Iterator[LexborNode]:
    nodes = (node for part in parts for node in ([part] if part.is_text_node else part.traverse(include_text=True)))
    return islice(nodes, _MOST_NODES)


def _lines(parts: Sequence[LexborNode]) -> list[str]:
    return list(lines_of(nodes_in(parts)))


def lines_of(nodes: Iterable[LexborNode]) -> Iterator[str]:
    """The text as a browser would break it up, at each element that is not inline."""
    block_of: dict[int, int] = {}
    pieces: list[str] = []
    current = None
    for node in nodes:
        block = block_of.get(node.parent.mem_id, 0) if node.parent else 0
        if node.is_text_node:
            if block != current:
                if line := tidy("".join(pieces)):
                    yield line
                pieces = []
            pieces.append(node.text_content or "")
            current = block
        elif node.tag in INLINE:
            block_of[node.mem_id] = block
        elif node.is_element_node:
            block_of[node.mem_id], current = node.mem_id, None
    if line := tidy("".join(pieces)):
        yield line


def _date_shown(parts: Sequence[LexborNode], told: str) -> tuple[str | None, str]:
    """A date that has an element to itself, and how it is written there. One that is `told` of is not the page's."""
    for node in nodes_in(parts):
        shown = tidy(node.text_content or (node.is_element_node and node.attrs.get("datetime")) or "")
        if 3 <= len(shown) <= 40:
            date, rest = split_date(shown.replace(" ", "T", 1) if node.is_element_node else shown)
            if date and not rest and (tidy(node.text_content or node.text()) or shown) not in told:
                return date, shown
    return None, ""


def _printed_site(parts: Sequence[LexborNode]) -> str | None:
    """The host of the address that the engine prints with the result."""
    cites = [text_of(node) for node in nodes_in(parts) if node.tag == "cite"]
    texts = (tidy(node.text_content or "") for node in nodes_in(parts))
    found = (_HOST.search(text) for text in (*cites, *filter(looks_like_address, (*_lines(parts), *texts))))
    return next((host[1].lower() for host in found if host), None)


def _stated_address(link: LexborNode, result: LexborNode) -> str | None:
    """Baidu and 360 hide the destination in the link, and state it in an attribute."""
    url = safe_url(link.attrs.get("data-mdurl") or result.attrs.get("mu"))
    return url if url and "//nourl." not in url else None
