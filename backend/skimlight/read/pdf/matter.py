"""What stands before the text itself: title and copyright pages."""

import re
from collections.abc import Iterator
from itertools import groupby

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
            if role == "paragraph" and (len(lines) > 4 or _ends_as_prose(lines) or page > 1):
                opening = False
            is_matter = (role == "paragraph" and opening) or is_imprint or claim
            yield "byline" if is_matter and role in ("paragraph", "item") else role, lines


def _ends_as_prose(lines: list[Line]) -> bool:
    """With a full stop, or with the colon that leads into a list."""
    return ends_sentence(lines[-1].text) or (lines[-1].text.endswith((":", "：")) and columns(lines[0].text) > 30)


def _characters(paragraphs: list[Paragraph]) -> int:
    return sum(len(line.text) for _, lines in paragraphs for line in lines)
