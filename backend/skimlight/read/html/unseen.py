"""Tells the elements that a reader does not see, or does not read as part of a sentence."""

import re

from selectolax.lexbor import LexborNode

Attributes = dict[str, str | None]

_HIDING_STYLE = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|(?:left|top|text-indent)\s*:\s*-\d{4}"
    r"|font-size\s*:\s*0(?:px)?\s*(?:;|$)",
    re.I,
)
_HIDING_CLASSES = frozenset(
    {"hidden", "hide", "d-none", "is-hidden", "sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text"}
    | {"screen-reader-only", "show-for-sr", "element-invisible", "offscreen", "katex-mathml", "headerlink"}
)
_SHOWN_WHEN_WIDE = re.compile(r"(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table)")
_BRACKETED = re.compile(r"\[[^\[\]]{1,24}\]")
_MARK = re.compile(r"[\[(]?(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]|[*†‡§¶#↩︎]+)[\])]?")


def hidden_by_class(classes: str) -> bool:
    return not _HIDING_CLASSES.isdisjoint(classes.split()) and not _SHOWN_WHEN_WIDE.search(classes)


def hidden_by_attribute(attributes: Attributes) -> bool:
    if "hidden" in attributes:
        # React streams the parts of a page in hidden elements, named S:0 and on, and then moves them into place.
        return attributes["hidden"] != "until-found" and not (attributes.get("id") or "").startswith("S:")
    style = attributes.get("style")
    return bool(style and _HIDING_STYLE.search(style))


def is_footnote_mark(node: LexborNode, href: str | None) -> bool:
    """Of a superscript, or of a link with a fragment. An exponent or an ordinal is neither bracketed nor linked."""
    text = node.text().strip()
    if href is None:
        return bool(_BRACKETED.fullmatch(text) or (_MARK.match(text) and node.css_first("a[href*='#']")))
    if not _MARK.fullmatch(text):
        return False
    return not text.isalnum() or bool(node.css_first("sup")) or bool(re.search("fn|note|cite", href.partition("#")[2]))
