"""Tells an advertisement among the results, by its label or by the names in its markup."""

import re
from collections.abc import Sequence

from selectolax.lexbor import LexborNode

from skimlight.read.search.result import EMPHASIS, INLINE, nodes_in

_LABEL = re.compile(
    r"ads?|sponsored( results?)?|promoted|advertisement|anzeige|gesponsert|annons|sponsrad|annonce|sponsorisé"
    r"|gesponsord|anuncio|patrocinado|iklan|bersponsor|реклама|广告|廣告|推广|広告|スポンサー|광고|آگهی",
    re.IGNORECASE,
)
# Blogs put a post's subjects among its classes, as in `tag-ads`.
_NAME = re.compile(
    r"(?!has|no|with|tag-|category-)(\w{1,2}_|[\w-]+-|t|bottom)?(?P<word>ads?|sponsored|promoted)([-_][\w-]+)?", re.I
)
_HIGHLIGHT = re.compile(r"match|highlight|hilite|\b(hl|hit)\b", re.IGNORECASE)
_BADGE = re.compile(r"badge|label|sponsor|(?<![a-z])ads?(?![a-z])", re.IGNORECASE)
_TEXT_BEFORE = re.compile(r"[\w,(“‘«\"›>/]\s*$")
_TEXT_AFTER = re.compile(r"\s*[\w.,;!?)”’»\"。，、]")


def is_labelled_as_paid(parts: Sequence[LexborNode], title: str, url: str, query: str) -> bool:
    """A label has an element to itself, and is none of the result's own words: its title, its site or its text."""
    for node in nodes_in(parts):
        word = (node.text_content or "").strip(" \n\xa0·").casefold()
        if not _LABEL.fullmatch(word) or node.prev or node.next or node.parent is None:
            continue
        is_site = re.match(rf"https?://(www\.)?{word}(\.com?)?\.\w+(/|$)", url)
        if not (is_site or word == title.casefold() or _is_in_text(node.parent, word[:6] in query.casefold())):
            return True
    return False


def paid_names(node: LexborNode) -> set[str]:
    """The words, such as "ad" or "sponsored", by which the element's markup calls it paid for."""
    names = (node.attrs.get(name) or "" for name in ("class", "id", "data-layout", "data-testid", "data-test-id"))
    return {match["word"].lower() for match in map(_NAME.fullmatch, " ".join(names).split()) if match}


def _is_in_text(element: LexborNode, was_asked_for: bool) -> bool:
    """Whether the element marks a word of a sentence or an address. A badge may also stand at either end of one."""
    name = element.attrs.get("class") or ""
    if element.tag not in INLINE or _BADGE.search(name):
        return False
    if element.tag == "mark" or _HIGHLIGHT.search(name) or (was_asked_for and element.tag in EMPHASIS):
        return True
    before, after = ((node and node.text_content) or "" for node in (element.prev, element.next))
    sides = bool(_TEXT_BEFORE.search(before[-20:])) + bool(_TEXT_AFTER.match(after))
    is_crumb = before.rstrip().endswith(("›", ">", "/"))
    return sides == 2 or (sides == 1 and (was_asked_for or is_crumb or element.tag in EMPHASIS))
