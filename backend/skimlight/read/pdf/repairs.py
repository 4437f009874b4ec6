"""Takes out the spaces and letters that PDFium makes up in Asian scripts."""

import re
import unicodedata
from functools import partial

from pypdfium2 import raw

from skimlight.read.pdf.measures import box, font_size, origin

_NOTHING = "\ufeff"
"""Stands in for what is taken out, so that every other character keeps its place. It is dropped later."""
_THAI_CLUSTER = re.compile("[\u0e01-\u0e2e][\u0e31\u0e33-\u0e3a\u0e47-\u0e4e]+ ?")
_SPACE_IN_INDIC = re.compile("(?<=[\u0900-\u0eff]) ")
_WIDE = "[\u2e80-\u312f\u31f0-\u9fff\uff00-\uff9f]"
_SPACE_IN_WIDE = re.compile(
    f"(?<= {_WIDE}) (?={_WIDE})|(?<={_WIDE}) (?={_WIDE} )|(?<=[（「『《]) | (?=[）」』》，。、])"
)


def repaired(text: str, page: raw.FPDF_TEXTPAGE) -> str:
    if not text.isascii():
        text = _THAI_CLUSTER.sub(partial(_cluster_once, page), text)
        text = _SPACE_IN_INDIC.sub(partial(_space_after_syllable, page), text)
        text = _SPACE_IN_WIDE.sub(partial(_space_between_ideographs, page), text)
    return text


def _cluster_once(page: raw.FPDF_TEXTPAGE, cluster: re.Match[str]) -> str:
    """A mark that is drawn apart from its letter gives both again, a few characters later and at the same spot."""
    place = cluster.start()
    earlier = cluster.string.rfind(cluster[0].strip(), max(0, place - 16), place)
    if earlier < 0:
        return cluster[0]
    step = complex(box(page, place).left - box(page, earlier).left, (origin(page, place) - origin(page, earlier)).imag)
    return _NOTHING * len(cluster[0]) if abs(step) < 0.5 * font_size(page, place) else cluster[0]


def _space_after_syllable(page: raw.FPDF_TEXTPAGE, space: re.Match[str]) -> str:
    """PDFium measures only the first glyph of a syllable, and takes the room of the others for a gap."""
    place = space.start()
    if origin(page, place) != origin(page, place - 1):
        return " "
    ending = space.string[max(0, place - 2) : place]
    signs = ending if unicodedata.category(ending[-1]) == "Mn" else ending[-1]
    takes_room = any(unicodedata.category(sign) == "Mc" for sign in signs)
    least_gap = 0.6 if signs == "\u0e33" else 0.36 if takes_room else 0.15
    return " " if _gap(page, place) > least_gap else _NOTHING


def _space_between_ideographs(page: raw.FPDF_TEXTPAGE, space: re.Match[str]) -> str:
    """Justified Chinese and Japanese have a gap after every character."""
    return _NOTHING if raw.FPDFText_IsGenerated(page, space.start()) and _gap(page, space.start()) < 0.9 else " "


def _gap(page: raw.FPDF_TEXTPAGE, place: int) -> float:
    """The width of the space at this place, in font sizes."""
    return float(origin(page, place + 1).real - box(page, place - 1).right) / (font_size(page, place - 1) or 1)
