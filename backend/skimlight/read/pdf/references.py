"""Lists of references. One runs from its heading to its last entry, whatever follows it."""

import re

from skimlight.read.lines import columns
from skimlight.read.pdf.roles import Paragraph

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
    kept = []
    end = 0
    for place, paragraph in enumerate(paragraphs):
        if place >= end and _HEADING.fullmatch(_text(paragraph)):
            end = _end_of_list(paragraphs, place)
        if place >= end:
            kept.append(paragraph)
    return kept


def _end_of_list(paragraphs: list[Paragraph], start: int) -> int:
    """The place after the last entry. A chapter about references, as in a programming manual, has none."""
    end, gap = start, 0
    size = paragraphs[start][1][0].size
    for place in range(start + 1, len(paragraphs)):
        role, lines = paragraph = paragraphs[place]
        if _is_entry(paragraph) and not (role == "heading" and lines[0].size > size * 0.95):
            end, gap = place + 1, 0
        elif role == "heading":
            # A lesser heading may name a part of the list, such as "Websites".
            if lines[0].size > size * 0.95 or not all(map(_is_entry, paragraphs[place + 1 : place + 3])):
                break
        elif place == end and lines[0].start > paragraphs[place - 1][1][0].start + 2 and _is_dense(_text(paragraph)):
            end += 1  # the rest of an entry, under a hanging indent
        elif (gap := gap + columns(_text(paragraph))) > _LONGEST_GAP:
            break
    return end


def _is_entry(paragraph: Paragraph) -> bool:
    text = _text(paragraph)
    return _SOURCE.search(text) is not None and _is_dense(text)


def _is_dense(text: str) -> bool:
    return len(_MARK.findall(text)) * _COLUMNS_PER_MARK > columns(text)


def _text(paragraph: Paragraph) -> str:
    return " ".join(line.text for line in paragraph[1])
