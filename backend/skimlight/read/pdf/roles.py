"""What each paragraph is, by how its type differs from the body's and by how it begins."""

import math
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from skimlight.document import Role
from skimlight.language.endings import ends_sentence
from skimlight.read.lines import BULLETS, columns, starts_item
from skimlight.read.pdf.parts import Line, Paragraph, most_common

_CAPTION = re.compile(
    r"(?i)(fig(ure|ura|ur|\.)?|tab(le|la|elle|ell|el|leau)|abb(ildung|\.)|gambar|bild|chart|exhibit|рис(унок|\.)"
    r"|таблица|شکل|جدول|图|圖|図|表) ?(?-i:[\dIVX]+)([.-]\d+)*(?P<mark> ?[:：|–—-]|\. |$)?"
)
_NOTE = re.compile(r"[\d⁰¹²³⁴-⁹*∗†‡§]")
_NUMBERED = re.compile(r"(\d{1,2}(\.\d{1,2})*\.?|[IVX]+\.) \w")


class Body(NamedTuple):
    """The type in which most of the document is set."""

    size: float
    bold: bool
    monospaced: bool


def with_roles(paragraphs: list[list[Line]], body: Body) -> Iterator[Paragraph]:
    """Each paragraph with its role. Footnotes count as captions."""
    for _, group in groupby(paragraphs, lambda lines: lines[0].page):
        on_page = list(group)
        body_starts = [lines[0].baseline for lines in on_page if len(lines) > 1 and lines[0].size > body.size * 0.94]
        middle = max(lines[0].baseline for lines in on_page) / 2
        foot = max(min(body_starts), middle) if body_starts else -math.inf
        for lines in on_page:
            yield Paragraph("caption" if _is_footnote(lines[0], foot, body) else _role(lines, body), lines)


def _is_footnote(first: Line, foot: float, body: Body) -> bool:
    is_at_foot = first.baseline < foot and (_NOTE.match(first.text) is not None or first.text[0].islower())
    return first.size < body.size * 0.92 and (is_at_foot or first.text[0] in "¹²³⁴⁵⁶⁷⁸⁹")


def _role(lines: list[Line], body: Body) -> Role:
    first, text = lines[0], " ".join(line.text for line in lines)
    size = most_common(lines, lambda line: line.size)
    if first.is_table_row:
        return "table"
    if not body.monospaced and all(line.monospaced for line in lines):
        return "code"
    caption = _CAPTION.match(text)
    if caption and (caption["mark"] is not None or size < body.size * 0.95 or first.bold):
        return "caption"
    letters = sum(map(str.isalpha, text[:200]))
    if letters * 3 < len(text[:200]) or (size < body.size * 0.85 and columns(text) < 60 and not ends_sentence(text)):
        return "caption"  # a formula, or a label in a figure
    if _is_heading(lines, text, size, body):
        return "heading"
    return "item" if starts_item(text) else "paragraph"


def _is_heading(lines: list[Line], text: str, size: float, body: Body) -> bool:
    if columns(text) > 200 or text[0] in BULLETS or text.endswith((",", ";")):
        return False
    if size > body.size * 1.12:
        return columns(text) < 60 or not text.endswith((".", "。"))
    if ends_sentence(text) and not text.endswith("?"):
        return False
    if not body.bold and all(line.bold for line in lines):
        return True
    return len(lines) == 1 and columns(text) < 70 and bool(text.isupper() or _NUMBERED.match(text))
