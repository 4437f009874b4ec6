"""Tells the elements that a reader does not see, or does not read as part of a sentence."""

import re

from selectolax.lexbor import LexborNode

from skimlight.read.html.outline import SURROUNDINGS

Attributes = dict[str, str | None]

NOT_TEXT = frozenset(
    {"-comment", "script", "style", "svg", "img", "picture", "source", "link", "meta", "input", "select", "textarea"}
    | {"template", "iframe", "object", "embed", "video", "audio", "canvas", "map", "datalist", "noembed", "noframes"}
    | {"title", "rt", "rp", "annotation", "annotation-xml", "progress", "meter"}
)
_SURROUNDING_ROLES = frozenset({"navigation", "contentinfo", "dialog", "alertdialog", "menu", "search", "tooltip"})
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|(?:left|top|text-indent)\s*:\s*-\d{4}", re.I)
_FADING_STYLE = re.compile(r"(?<![\w-])(?:font-size|opacity)\s*:\s*0(?:px)?\s*(?:[;!]|$)", re.I)
_CLOAK = re.compile(r"visibility\s*:\s*hidden", re.I)
_ORNAMENT = re.compile(r"material-(?:icons|symbols)|editsection|tooltiptext|link-icon(?!\S)")
_BRACKETED = re.compile(r"\[[^\[\]]{1,24}\]|:[\W\d]{1,24}")
"""A note's number, or the pages cited after it."""
_MARK = re.compile(r"[\[(]?(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]|[*†‡§¶#↩︎]+)[\])]?")
_CLAUSE_END = re.compile(r"(?:\D(?<!\d (?:in|ft|yd|mi))[.,;:!?]|\d{4}[.,]|[”»。，；！？؟،])[\"”’]?$")
_ISOTOPE_OR_FRACTION = re.compile(r"[A-Z][a-z]?(?![a-z])|[⁄/]")
_WORD_END = re.compile(r"\w\s$")


def surrounds(node: LexborNode, tag: str, attributes: Attributes, hints: frozenset[str]) -> bool:
    """Whether a block is one of those around the main text, which are not worth walking through."""
    if tag in SURROUNDINGS or attributes.get("role") in _SURROUNDING_ROLES or attributes.get("aria-hidden") == "true":
        return not node.css_first("main, h1")
    if "menu" not in hints and "footer" not in hints:
        return False
    return not node.css_first("p, h1, br") and ("footer" in hints or bool(node.css_first("a, button")))


def is_cloaked(node: LexborNode) -> bool:
    """Whether it is a whole article that stays invisible until a script has run."""
    return bool(_CLOAK.search(node.attrs.get("style") or "")) and len(node.css("p")) >= 5


def is_pictured_formula(node: LexborNode) -> bool:
    """Whether it spells out the formula that the image after it shows. Without it, its sentence would have a hole."""
    return node.tag == "span" and bool(node.next and node.next.tag == "img" and node.css_first("math"))


def is_ornament(node: LexborNode, tag: str) -> bool:
    """Of an element named like an icon, a tooltip or an edit link: whether its words are no part of the sentence."""
    return tag in ("span", "i") and bool(_ORNAMENT.search(node.attrs.get("class") or "")) and len(node.text()) < 200


def is_hidden(node: LexborNode) -> bool:
    attributes = node.attrs
    if "hidden" in attributes:
        # React streams the parts of a page in hidden elements, named S:0 and on, and then moves them into place.
        return attributes["hidden"] != "until-found" and not (attributes.get("id") or "").startswith("S:")
    style = attributes.get("style") or ""
    # On a container, or beside a transform, these lay out or animate text that is then seen.
    faded = _FADING_STYLE.search(style) and "transform" not in style and next(node.iter(), None) is None
    return bool(faded or _HIDING_STYLE.search(style))


def is_raised_mark(node: LexborNode, before: str) -> bool:
    """Whether a superscript marks a footnote. An exponent is not bracketed or linked, and follows no punctuation."""
    text = node.text().strip()
    if _BRACKETED.fullmatch(text) or (_MARK.match(text) and node.css_first("a[href*='#']")):
        return True
    after = (node.next and node.next.text_content) or ""
    return bool(_MARK.fullmatch(text) and _CLAUSE_END.search(before) and not _ISOTOPE_OR_FRACTION.match(after))


def is_linked_mark(node: LexborNode, href: str, before: str) -> bool:
    """Whether a link with a fragment marks a footnote. In "see note 2" and "by equation (1)" it is a word."""
    text = node.text().strip()
    if not _MARK.fullmatch(text):
        return False
    if node.css_first("sup"):
        return True
    if text.strip("()").isalnum() and _WORD_END.search(before):
        return False
    return not text.isalnum() or bool(re.search("fn|note|cite", href.partition("#")[2]))
