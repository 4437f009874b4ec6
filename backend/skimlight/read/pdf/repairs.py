"""Mends PDFium's text: joins loose accents, and takes out the spaces and letters it makes up in Asian scripts."""

import re
import unicodedata
from functools import partial

from pypdfium2 import raw

from skimlight.language.script import UNSPACED, WIDE_PUNCTUATION
from skimlight.read.pdf.geometry import box, font_size, origin

NOTHING = "\ufeff"
"""Stands in for what is taken out, so that every other character keeps its place. It is dropped later."""
_THAI_CLUSTER = re.compile("[\u0e01-\u0e2e][\u0e31\u0e33-\u0e3a\u0e47-\u0e4e]+ ?")
_SPACE_IN_INDIC = re.compile("(?<=[\u0900-\u0eff]) ")
_WIDE = f"[{UNSPACED}{WIDE_PUNCTUATION}]"
_SPACE_IN_WIDE = re.compile(
    f"(?<= {_WIDE}) (?={_WIDE})|(?<={_WIDE}) (?={_WIDE} )|(?<=[（「『《]) | (?=[）」』》，。、])"
)
_ASIAN = re.compile("[\u0900-\u0eff]|[^\x00-\u2e7f\ufffe]")
_COMBINING = "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"
_ACCENTS = dict(zip("`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛", _COMBINING, strict=True))
_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")
_CAPITAL = re.compile("[A-Z]")
_LONGEST_LINE = 150


def repaired(text: str, page: raw.FPDF_TEXTPAGE) -> str:
    """The text with every character still in its place."""
    if _ACCENT.search(text):
        text = _with_accents_joined(text, page)
    if _ASIAN.search(text):
        text = _THAI_CLUSTER.sub(partial(_cluster_once, page), text)
        text = _SPACE_IN_INDIC.sub(partial(_space_after_syllable, page), text)
        text = _SPACE_IN_WIDE.sub(partial(_space_between_ideographs, page), text)
    return text


def without_line_breaks(span: str, first: int, page: raw.FPDF_TEXTPAGE) -> str:
    """PDFium may put a line break inside a row, even inside a number. `first` is the span's index in the page."""

    def gap(line_break: re.Match[str]) -> str:
        before, after = first + line_break.start() - 1, first + line_break.end()
        return NOTHING * 2 if _touch(page, before, after) else "  "

    return re.sub("\r\n", gap, span)


def _with_accents_joined(text: str, page: raw.FPDF_TEXTPAGE) -> str:
    """TeX draws an accent as a character of its own, over its letter. One that stands beside a letter is left."""
    characters = list(text)
    for accent in _ACCENT.finditer(text):
        place = accent.start()
        # The raised accent of a capital may come anywhere in its line.
        capitals = _CAPITAL.finditer(text, max(0, place - _LONGEST_LINE), place + _LONGEST_LINE)
        for other in (place + 1, place - 1, place + 2, place - 2, *(capital.start() for capital in capitals)):
            if text[other : other + 1].isalpha() and text[other] not in _ACCENTS and _is_over(page, place, other):
                letter = unicodedata.normalize("NFC", characters[other].replace("ı", "i") + _ACCENTS[accent[0]])
                if len(letter) == 1:
                    characters[other], characters[place] = letter, NOTHING
                    # PDFium may have taken the step back to the letter for a gap.
                    for gap in (place - 1, place + 1):
                        if text[gap : gap + 1] == " " and _is_in_word(page, gap, place):
                            characters[gap] = NOTHING
                break
    return "".join(characters)


def _is_over(page: raw.FPDF_TEXTPAGE, accent: int, letter: int) -> bool:
    mark, base = box(page, accent), box(page, letter)
    middle, margin = (mark.left + mark.right) / 2, (base.right - base.left) / 8
    is_level = abs(mark.bottom - base.bottom) < (base.top - base.bottom) / 2
    return bool(is_level and base.left + margin < middle < base.right - margin)


def _is_in_word(page: raw.FPDF_TEXTPAGE, space: int, accent: int) -> bool:
    """Whether the characters on either side of a space touch, the accent apart."""
    return _touch(page, space - 1 - (space - 1 == accent), space + 1 + (space + 1 == accent))


def _touch(page: raw.FPDF_TEXTPAGE, before: int, after: int) -> bool:
    return bool(abs(box(page, after).left - box(page, before).right) < 0.12 * font_size(page, before))


def _cluster_once(page: raw.FPDF_TEXTPAGE, cluster: re.Match[str]) -> str:
    """A mark that is drawn apart from its letter gives both again, a few characters later and at the same spot."""
    place = cluster.start()
    earlier = cluster.string.rfind(cluster[0].strip(), max(0, place - 16), place)
    if earlier < 0:
        return cluster[0]
    step = complex(box(page, place).left - box(page, earlier).left, (origin(page, place) - origin(page, earlier)).imag)
    return NOTHING * len(cluster[0]) if abs(step) < 0.5 * font_size(page, place) else cluster[0]


def _space_after_syllable(page: raw.FPDF_TEXTPAGE, space: re.Match[str]) -> str:
    """PDFium measures only the first glyph of a syllable, and takes the room of the others for a gap."""
    place = space.start()
    if origin(page, place) != origin(page, place - 1):
        return " "
    ending = space.string[max(0, place - 2) : place]
    signs = ending if unicodedata.category(ending[-1]) == "Mn" else ending[-1]
    takes_room = any(unicodedata.category(sign) == "Mc" for sign in signs)
    least_gap = 0.6 if signs == "\u0e33" else 0.36 if takes_room else 0.15
    return " " if _gap(page, place) > least_gap else NOTHING


def _space_between_ideographs(page: raw.FPDF_TEXTPAGE, space: re.Match[str]) -> str:
    """Justified Chinese and Japanese have a gap after every character."""
    return NOTHING if raw.FPDFText_IsGenerated(page, space.start()) and _gap(page, space.start()) < 0.9 else " "


def _gap(page: raw.FPDF_TEXTPAGE, place: int) -> float:
    """The width of the space at this place, in font sizes."""
    return float(origin(page, place + 1).real - box(page, place - 1).right) / (font_size(page, place - 1) or 1)
