"""What stands before and after the text itself: title and copyright pages, and lists of references."""

import re
from collections.abc import Iterator
from itertools import groupby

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
_IMPRINT = 2000


def with_front_matter(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """Names and addresses stand between the title and the first sentence, and a licence around a copyright line."""
    first_page = [paragraph for paragraph in paragraphs if paragraph[1][0].page == 1]
    has_title_page = bool(paragraphs) and paragraphs[-1][1][0].page > 3 and _characters(first_page) < _TITLE_PAGE
    has_prose = any(role == "paragraph" and ends_sentence(lines[-1].text) for role, lines in paragraphs[:40])
    opening = has_title_page or has_prose
    for (page, _), run in groupby(paragraphs, lambda paragraph: (paragraph[1][0].page, paragraph[0] == "heading")):
        section = list(run)
        claims = [page <= 6 and _COPYRIGHT.match(lines[0].text) for _, lines in section]
        is_imprint = has_title_page and any(claims) and _characters(section) < _IMPRINT
        for (role, lines), claim in zip(section, claims, strict=True):
            if role == "paragraph" and (len(lines) > 4 or ends_sentence(lines[-1].text) or page > 1):
                opening = False
            is_matter = (role == "paragraph" and opening) or is_imprint or claim
            yield "byline" if is_matter and role in ("paragraph", "item") else role, lines


def _characters(paragraphs: list[Paragraph]) -> int:
    return sum(len(line.text) for _, lines in paragraphs for line in lines)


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
