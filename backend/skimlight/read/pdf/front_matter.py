"""What stands before the text itself: the title, a masthead, and title and copyright pages."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from skimlight.document import Block
from skimlight.language.endings import ends_sentence
from skimlight.read.lines import columns
from skimlight.read.pdf.parts import Line, Paragraph
from skimlight.read.tidy import tidy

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
# A stated title is often a program's default, or left over from another file.
_FILE_NAME = r"microsoft \w+ - .*|.*\.[a-z]\w{1,4}|\S*[_\d:]\S*"
_PLACEHOLDER = (
    r"[(\[<].*[)\]>]|\W*|untitled.*|(no |document |insert )?title( here| page)?|anonymous|unknown|none|unspecified"
    r"|(new |word |powerpoint )?(document|slide|presentation|layout|print|draft|template) ?\d*"
)
_NO_TITLE = re.compile(f"(?i){_FILE_NAME}|{_PLACEHOLDER}")
_SECTION = re.compile(
    r"(?i)[\d. ]*((table of )?contents|abstract|introduction|preface|foreword|index|cover|inhalt(sverzeichnis)?"
    r"|innehåll(sförteckning)?|table des matières|sommaire|índice|daftar isi|содержание|оглавление|目 ?[录錄次]|فهرست)"
)
_OPENING_BLOCKS = 60


def with_front_matter(paragraphs: list[Paragraph], body_size: float) -> Iterator[Paragraph]:
    """Makes bylines of a masthead, of the names before the first sentence, and of a copyright notice."""
    paragraphs = _with_masthead(paragraphs, body_size)
    first_page = [paragraph for paragraph in paragraphs if paragraph.first.page == 1]
    has_title_page = bool(paragraphs) and paragraphs[-1].first.page > 3 and _characters(first_page) < _TITLE_PAGE
    has_prose = any(role == "paragraph" and ends_sentence(lines[-1].text) for role, lines in paragraphs[:40])
    opening = has_title_page or has_prose
    for (page, _), run in groupby(paragraphs, lambda paragraph: (paragraph.first.page, paragraph.role == "heading")):
        section = list(run)
        claims = [page <= 6 and _COPYRIGHT.match(lines[0].text) for _, lines in section]
        is_imprint = has_title_page and any(claims) and _characters(section) < _IMPRINT
        for (role, lines), claim in zip(section, claims, strict=True):
            if role == "paragraph" and (len(lines) > 4 or _ends_as_prose(lines) or page > 1):
                opening = False
            is_matter = (role == "paragraph" and opening) or is_imprint or claim
            yield Paragraph("byline" if is_matter and role in ("paragraph", "item") else role, lines)


def _with_masthead(paragraphs: list[Paragraph], body_size: float) -> list[Paragraph]:
    """Small print on the first page is the periodical's if it is above all headings, or beside an issue's number."""
    marked: list[Paragraph] = []
    first_page = list(takewhile(lambda paragraph: paragraph.first.page == 1, paragraphs))
    for _, run in groupby(first_page, lambda paragraph: paragraph.role == "heading"):
        section = list(run)
        is_masthead = (not marked and len(section) < len(first_page)) or (
            _characters(marked) < _TITLE_PAGE and any(_ISSUE.search(lines[0].text) for _, lines in section[:8])
        )
        for role, lines in section:
            is_note = lines[0].size < body_size * 0.94 and sum(len(line.text) for line in lines) < _MASTHEAD_NOTE
            is_masthead &= is_note or role != "paragraph" or not _ends_as_prose(lines)
            marked.append(Paragraph("byline" if is_masthead and is_note and role == "paragraph" else role, lines))
    return marked + paragraphs[len(marked) :]


def _ends_as_prose(lines: list[Line]) -> bool:
    """With a full stop, or with the colon that leads into a list."""
    return ends_sentence(lines[-1].text) or (lines[-1].text.endswith((":", "：")) and columns(lines[0].text) > 30)


def _characters(paragraphs: list[Paragraph]) -> int:
    return sum(len(line.text) for _, lines in paragraphs for line in lines)


def title_of(stated: str, blocks: list[Block]) -> str:
    """The stated title if the text bears it out, or else the largest heading that opens the first page."""
    first_page = (block for block in blocks if block.role == "heading" and block.page == blocks[0].page)
    headings = list(takewhile(lambda block: not _SECTION.fullmatch(block.text), first_page))
    heading = min(headings, key=lambda block: (len(block.text) < 4, block.level)).text if headings else ""
    stated = tidy(stated)
    if _NO_TITLE.fullmatch(stated[:300]) or _SECTION.fullmatch(stated):
        return heading
    opening = " ".join(block.text for block in blocks[:_OPENING_BLOCKS]).casefold()
    words = re.findall(r"\w{3,}", stated[:300].casefold())
    is_borne_out = sum(word in opening for word in words) * 2 >= len(words)
    return stated if is_borne_out or (not heading and len(words) > 2) else heading
