"""What stands before and after the text itself: title and copyright pages, and lists of references."""

import re
from collections import Counter
from collections.abc import Iterator

from skimlight.read.lines import ends_sentence
from skimlight.read.pdf.line import Line
from skimlight.read.pdf.roles import Paragraph

_REFERENCES = re.compile(
    r"(?i)[\dIVX. ]*(references?( list)?|bibliography|works cited|literature cited|literatur(verzeichnis)?|referenser"
    r"|källförteckning|références|bibliographie|referencias|referências|bibliograf[ií]a|daftar pustaka|kaynakça"
    r"|(список )?литератур[аы]|(فهرست )?منابع|(ال)?مراجع|参 ?考 ?文 ?献|參考文獻|참고 ?문헌):?"
)
_YEAR = re.compile(r"(?<!\d)(1[3-9]|20|۱[۳۴])\d\d(?!\d)")
_COPYRIGHT = re.compile(r"(?i)(copyright\W*(c\W+)?|©\W*)(\w+\W+){0,6}?(19|20)\d\d\b|isbn\b")
_TITLE_PAGE = 400
"""The most characters that a page with only a title and names has."""


def with_front_matter(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """Names and addresses stand between the title and the first sentence, and a licence follows a copyright line."""
    characters: Counter[int] = Counter()
    for _, lines in paragraphs:
        characters[lines[0].page] += sum(len(line.text) for line in lines)
    has_title_page = len(characters) > 3 and characters[1] < _TITLE_PAGE
    has_prose = any(role == "paragraph" and ends_sentence(lines[-1].text) for role, lines in paragraphs[:40])
    opening = has_title_page or has_prose
    imprint_page = None
    for role, lines in paragraphs:
        first = lines[0]
        if role == "paragraph" and (len(lines) > 4 or ends_sentence(lines[-1].text) or first.page > 1):
            opening = False
        is_copyright = first.page <= 6 and _COPYRIGHT.match(first.text)
        if role == "heading" or (is_copyright and has_title_page):
            imprint_page = first.page if is_copyright else None
        is_matter = (role == "paragraph" and opening) or first.page == imprint_page or is_copyright
        yield "byline" if is_matter and role in ("paragraph", "item") else role, lines


def without_references(paragraphs: list[Paragraph]) -> list[Paragraph]:
    kept = []
    place = 0
    while place < len(paragraphs):
        lines = paragraphs[place][1]
        end = place + 1
        if len(lines) == 1 and _REFERENCES.fullmatch(lines[0].text):
            while end < len(paragraphs) and not _is_heading_as_large(paragraphs[end], lines[0]):
                end += 1
            entries = [line.text for _, entry in paragraphs[place + 1 : end] for line in entry]
            # A chapter about references, as in a programming manual, cites no years.
            if sum(bool(_YEAR.search(text)) for text in entries) * 8 > len(entries):
                place = end
                continue
        kept += paragraphs[place:end]
        place = end
    return kept


def _is_heading_as_large(paragraph: Paragraph, heading: Line) -> bool:
    role, lines = paragraph
    return role == "heading" and lines[0].size > heading.size * 0.95 and not _YEAR.search(lines[0].text)
