"""What stands before the text itself: a masthead, and title and copyright pages."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from skimlight.language.endings import ends_sentence
from skimlight.read.lines import columns
from skimlight.read.pdf.line import Line
from skimlight.read.pdf.roles import Paragraph

_COPYRIGHT = re.compile(
    r"(?i)(copyright\W*(©|\(c\)|c\b)|©)\W*(\w+\W+){0,6}?(19|20)\d\d\b|isbn\W*\d"
    r"|copyright\W*(?-i:[A-Z]\w*\W+){0,6}?(19|20)\d\d\b"
)
_TITLE_PAGE = 400
"""The most characters that a page with only a title and names has."""
_IMPRINT = 2000
_ISSUE = re.compile(r"(?i)\b(vol(ume|\.)|issue|issn|jahrgang|årgång)\W{0,2}\d")
_MASTHEAD_NOTE = 400
"""The most characters of a standing note under a periodical's name. An abstract has more."""


def with_front_matter(paragraphs: list[Paragraph], body_size: float) -> Iterator[Paragraph]:
    """Names and addresses stand between the title and the first sentence, and a licence around a copyright line."""
    paragraphs = _with_masthead(paragraphs, body_size)
    first_page = [paragraph for paragraph in paragraphs if paragraph[1][0].page == 1]
    has_title_page = bool(paragraphs) and paragraphs[-1][1][0].page > 3 and _characters(first_page) < _TITLE_PAGE
    has_prose = any(role == "paragraph" and ends_sentence(lines[-1].text) for role, lines in paragraphs[:40])
    opening = has_title_page or has_prose
    for (page, _), run in groupby(paragraphs, lambda paragraph: (paragraph[1][0].page, paragraph[0] == "heading")):
        section = list(run)
        claims = [page <= 6 and _COPYRIGHT.match(lines[0].text) for _, lines in section]
        is_imprint = has_title_page and any(claims) and _characters(section) < _IMPRINT
        for (role, lines), claim in zip(section, claims, strict=True):
            if role == "paragraph" and (len(lines) > 4 or _ends_as_prose(lines) or page > 1):
                opening = False
            is_matter = (role == "paragraph" and opening) or is_imprint or claim
            yield "byline" if is_matter and role in ("paragraph", "item") else role, lines


def _with_masthead(paragraphs: list[Paragraph], body_size: float) -> list[Paragraph]:
    """Small print on the first page is the periodical's if it is above all headings, or beside an issue's number."""
    marked: list[Paragraph] = []
    first_page = list(takewhile(lambda paragraph: paragraph[1][0].page == 1, paragraphs))
    for _, run in groupby(first_page, lambda paragraph: paragraph[0] == "heading"):
        section = list(run)
        is_masthead = (not marked and len(section) < len(first_page)) or (
            _characters(marked) < _TITLE_PAGE and any(_ISSUE.search(lines[0].text) for _, lines in section[:8])
        )
        for role, lines in section:
            is_note = lines[0].size < body_size * 0.94 and _characters([(role, lines)]) < _MASTHEAD_NOTE
            is_masthead &= is_note or role != "paragraph" or not _ends_as_prose(lines)
            marked.append(("byline" if is_masthead and is_note and role == "paragraph" else role, lines))
    return marked + paragraphs[len(marked) :]


def _ends_as_prose(lines: list[Line]) -> bool:
    """With a full stop, or with the colon that leads into a list."""
    return ends_sentence(lines[-1].text) or (lines[-1].text.endswith((":", "：")) and columns(lines[0].text) > 30)


def _characters(paragraphs: list[Paragraph]) -> int:
    return sum(len(line.text) for _, lines in paragraphs for line in lines)
