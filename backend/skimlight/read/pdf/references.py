"""Lists of references. One runs from its heading to its last entry, whatever follows it."""

import re

from skimlight.read.lines import columns
from skimlight.read.pdf.parts import Paragraph

_HEADING = re.compile(
    r"(?i)[\dIVX. ]*(references?( list)?|bibliography|works cited|literature cited|literatur(verzeichnis)?|referenser"
    r"|källförteckning|références|bibliographie|referencias|referências|bibliograf[ií]a|daftar pustaka|kaynakça"
    r"|(список )?литератур[аы]|(فهرست )?منابع|(ال)?مراجع|参 ?考 ?文 ?献|參考文獻|참고 ?문헌):?"
)
_SOURCE = re.compile(r"(?<!\d)(1[3-9]|20|۱[۳۴])\d\d(?!\d)|://|www\.|(?i:doi:)|^\[\w+\]")
_MARK = re.compile(r"[.,:;()\[\]/“”«»،؛，。．：（）《》]")
_COLUMNS_PER_MARK = 25
"""Names, dates and pages need a punctuation mark this often. Prose has about half as many."""
_LONGEST_GAP = 400
"""In columns: what may stand between two entries, such as one without a date, or a note on the first."""


def without_references(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Drops each heading such as "References" together with its entries."""
    kept = []
    end = 0
    for place, paragraph in enumerate(paragraphs):
        if place >= end and _HEADING.fullmatch(paragraph.text):
            end = _end_of_list(paragraphs, place)
        if place >= end:
            kept.append(paragraph)
    return kept


def _end_of_list(paragraphs: list[Paragraph], start: int) -> int:
    """The place after the last entry. A chapter about references, as in a programming manual, has none."""
    end, gap = start, 0
    for place in range(start + 1, len(paragraphs)):
        paragraph = paragraphs[place]
        if paragraph.role == "heading" and paragraph.first.size > paragraphs[start].first.size * 0.95:
            break
        if _is_entry(paragraph):
            end, gap = place + 1, 0
        elif paragraph.role == "heading":
            # A lesser heading may name a part of the list, such as "Websites".
            if not all(map(_is_entry, paragraphs[place + 1 : place + 3])):
                break
        elif place == end and paragraph.first.start > paragraphs[end - 1].first.start + 2 and _is_dense(paragraph.text):
            end += 1  # the rest of an entry, under a hanging indent
        elif (gap := gap + columns(paragraph.text)) > _LONGEST_GAP:
            break
    return end


def _is_entry(paragraph: Paragraph) -> bool:
    return _SOURCE.search(paragraph.text) is not None and _is_dense(paragraph.text)


def _is_dense(text: str) -> bool:
    return len(_MARK.findall(text)) * _COLUMNS_PER_MARK > columns(text)
