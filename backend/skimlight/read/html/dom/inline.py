"""How inline elements read: 10⁶ must not become 106, nor "dug.[1]" keep its mark, nor two labels become one word."""

import re

from selectolax.lexbor import LexborNode

from skimlight.read.tidy import raised

_RAISED_STYLE = re.compile(r"vertical-align\s*:\s*super", re.I)
_RAISED_TOO = str.maketrans("=()abcdefghijklmnoprstuvwxyz", "⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_BRACKETED = re.compile(r"\[[^\[\]]{1,24}\]|:[\W\d]{1,24}")
"""A note's number, or the pages cited after it."""
_MARK = re.compile(r"[\[(]?(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]|[*†‡§¶#↩︎]+)[\])]?")
_CLAUSE_END = re.compile(r"(?:\D(?<!\d (?:in|ft|yd|mi))[.,;:!?]|\d{4}[.,]|[”»。，；！？؟،])[\"”’]?$")
_ISOTOPE = re.compile(r"[A-Z][a-z]?(?![a-z])|[⁄/]")
_GREETING = re.compile(r"\s*(?:\S+ ){0,3}\S{1,20}[,，]\s*")


def is_footnote_mark(node: LexborNode, href: str | None, parts: list[str]) -> bool:
    """`parts` is the line so far. An exponent is not bracketed or linked, and follows no punctuation."""
    if not ("#" in href if href else _is_raised(node)):
        return False
    text, before = node.text().strip(), "".join([part[-6:] for part in parts[-2:]])
    if not href:
        if _BRACKETED.fullmatch(text) or (_MARK.match(text) and node.css_first("a[href*='#']")):
            return True
        return bool(_MARK.fullmatch(text) and _CLAUSE_END.search(before) and not _ISOTOPE.match(_text_after(node)))
    # In "see note 2" and "by equation (1)" the link is a word.
    is_word = text.strip("()").isalnum() and re.search(r"\w\s$", before)
    to_note = not text.isalnum() or re.search("fn|note|cite", href.partition("#")[2])
    return bool(_MARK.fullmatch(text) and ((to_note and not is_word) or node.css_first("sup")))


def raise_or_lower(node: LexborNode, parts: list[str], start: int) -> None:
    """Respells the element's parts, those from `start`. "4th" and H2O read well as they are, and are sought so."""
    before = "".join([part[-2:] for part in parts[max(0, start - 2) : start]])
    if _is_raised(node) and not re.search(r"[^\W\d]{2}", "".join(parts[start:])):
        parts[start:] = [raised(part).translate(_RAISED_TOO) for part in parts[start:]]
    elif (node.tag == "sub" or before.endswith("⁄")) and re.search(r"(?:\d|[¹²³⁰⁴-⁹][⁄/]?)$", before):
        parts[start:] = [part.translate(_LOWERED) for part in parts[start:]]


def _is_raised(node: LexborNode) -> bool:
    return node.tag == "sup" or _text_after(node) == "⁄" or bool(_RAISED_STYLE.search(node.attrs.get("style") or ""))


def breaks_sentence(line_break: LexborNode, parts: list[str]) -> bool:
    """Whether a <br> falls inside a sentence, which the line's parts so far begin."""
    before, after = parts[-1].rstrip(), _text_after(line_break).lstrip()
    unfinished = before[-1:] in (",", "，") or (len(before) > 55 and before[-1].islower())
    goes_on = after and (unfinished or (after[0].islower() and before[-1:] not in ".!?:"))
    return bool(goes_on) and not _GREETING.fullmatch("".join(parts[-8:]))


def stands_apart(node: LexborNode, before: str) -> bool:
    """Whether it is a further label, which adjoins the one before it only until a style sheet sets them apart."""
    follows_label = node.prev and node.prev.is_element_node and re.search("[a-zß-ÿа-я]$|[A-Z]{2}$", before[-2:])
    return bool(node.tag in ("span", "a") and follows_label and re.match(r"[A-ZÀ-ÞА-Я]\w|[$€£]\d", node.text()))


def _text_after(node: LexborNode) -> str:
    return (node.next and node.next.text_content) or ""
