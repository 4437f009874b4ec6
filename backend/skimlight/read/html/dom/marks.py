"""Superscripts, subscripts and footnote marks: 10⁶ must not become 106, nor "dug.[1]" keep its mark."""

import re

from selectolax.lexbor import LexborNode

from skimlight.read.tidy import raised

_RAISED_STYLE = re.compile(r"vertical-align\s*:\s*super", re.I)
_RAISED_TOO = str.maketrans("=()abcdefghijklmnoprstuvwxyz", "⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_WORD = re.compile(r"[^\W\d]{2}")
_NUMBER_END = re.compile(r"(?:\d|[¹²³⁰⁴-⁹][⁄/]?)$")
_ORNAMENT = re.compile(r"material-(?:icons|symbols)|editsection|tooltiptext|link-icon(?!\S)")
_BRACKETED = re.compile(r"\[[^\[\]]{1,24}\]|:[\W\d]{1,24}")
"""A note's number, or the pages cited after it."""
_MARK = re.compile(r"[\[(]?(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]|[*†‡§¶#↩︎]+)[\])]?")
_CLAUSE_END = re.compile(r"(?:\D(?<!\d (?:in|ft|yd|mi))[.,;:!?]|\d{4}[.,]|[”»。，；！？؟،])[\"”’]?$")
_ISOTOPE_OR_FRACTION = re.compile(r"[A-Z][a-z]?(?![a-z])|[⁄/]")
_WORD_END = re.compile(r"\w\s$")


def is_superscript(node: LexborNode, tag: str, before: str) -> bool:
    """By its tag or style, or as the numerator of a fraction that follows a whole number."""
    if tag == "sup" or _RAISED_STYLE.search(node.attrs.get("style") or ""):
        return True
    return before[-1:].isdigit() and bool(node.next and node.next.text_content == "⁄")


def as_superscript(text: str) -> str:
    """Words, such as the end of "4th", read well as they are."""
    return text if _WORD.search(text) else raised(text).translate(_RAISED_TOO)


def as_subscript(text: str, before: str) -> str:
    """Only a denominator or a number's base is lowered. H2O reads well as it is, and is searched for so."""
    return text.translate(_LOWERED) if _NUMBER_END.search(before) else text


def is_ornament(node: LexborNode, tag: str) -> bool:
    """Of an element named like an icon, a tooltip or an edit link: whether its words are no part of the sentence."""
    return tag in ("span", "i") and bool(_ORNAMENT.search(node.attrs.get("class") or "")) and len(node.text()) < 200


def is_raised_mark(node: LexborNode, before: str) -> bool:
    """Whether a superscript marks a footnote. An exponent is not bracketed or linked, and follows no punctuation."""
    text = node.text().strip()
    if _BRACKETED.fullmatch(text) or (_MARK.match(text) and node.css_first("a[href*='#']")):
        return True
    after = (node.next and node.next.text_content) or ""
    return bool(_MARK.fullmatch(text) and _CLAUSE_END.search(before) and not _ISOTOPE_OR_FRACTION.match(after))


def is_linked_mark(node: LexborNode, href: str, before: str) -> bool:
    """Whether a link marks a footnote. In "see note 2" and "by equation (1)" it is a word."""
    if "#" not in href or not _MARK.fullmatch(text := node.text().strip()):
        return False
    if node.css_first("sup"):
        return True
    if text.strip("()").isalnum() and _WORD_END.search(before):
        return False
    return not text.isalnum() or bool(re.search("fn|note|cite", href.partition("#")[2]))
