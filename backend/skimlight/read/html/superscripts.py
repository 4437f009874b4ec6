"""Keeps what is set above or below the line apart from the number beside it, lest 10⁶ become 106."""

import re

from selectolax.lexbor import LexborNode

from skimlight.read.tidy import raised

_RAISED_STYLE = re.compile(r"vertical-align\s*:\s*super", re.I)
_RAISED_TOO = str.maketrans("=()abcdefghijklmnoprstuvwxyz", "⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_WORD = re.compile(r"[^\W\d]{2}")
_NUMBER_END = re.compile(r"(?:\d|[¹²³⁰⁴-⁹][⁄/]?)$")


def is_superscript(node: LexborNode, tag: str, style: str | None, before: str) -> bool:
    """By its tag or style, or as the numerator of a fraction that follows a whole number."""
    if tag == "sup" or (style and _RAISED_STYLE.search(style)):
        return True
    return before[-1:].isdigit() and bool(node.next and node.next.text_content == "⁄")


def as_superscript(text: str) -> str:
    """Words, such as the end of "4th", read well as they are."""
    return text if _WORD.search(text) else raised(text).translate(_RAISED_TOO)


def as_subscript(text: str, before: str) -> str:
    """Only a denominator or a number's base is lowered. H2O reads well as it is, and is searched for so."""
    return text.translate(_LOWERED) if _NUMBER_END.search(before) else text
