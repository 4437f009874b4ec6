"""Turns lines into blocks, each with the role that it has on the page."""

import re
from collections import Counter
from collections.abc import Iterator

from skimlight.document import Block, Role
from skimlight.read.html.dom.outline import HEADINGS, Box, Line, Outline, prose_in
from skimlight.read.html.tables import data_rows
from skimlight.read.html.wording import says

_LEVELS = HEADINGS | {"summary": 5, "dt": 6}
_BY_TAG: dict[str, Role] = {
    **dict.fromkeys(_LEVELS, "heading"),
    **dict.fromkeys(("figcaption", "caption"), "caption"),
    "pre": "code",
    "li": "item",
    "blockquote": "quote",
    "address": "byline",
}
_BY_HINT: dict[str, Role] = {
    **dict.fromkeys(("caption", "references", "infobox"), "caption"),
    "byline": "byline",
    "standfirst": "standfirst",
}
_CREDITS: tuple[Role, ...] = ("byline", "caption")
_LONGEST_CAPTION = 250
_PICTURE = re.compile("image|img|photo|picture", re.I)

_Roles = dict[Box, tuple[Role, int]]
"""The role and heading level of the text in each box."""


class BlockMaker:
    """Makes the blocks of one page, in page order."""

    def __init__(self, outline: Outline, chances: list[float] | None = None) -> None:
        self.outline, self.chances = outline, chances
        self.rows = data_rows(outline)
        self._numbers = _item_numbers(outline)
        self._previous = -1

    def blocks(self, lines: list[Line]) -> Iterator[tuple[Line, Block]]:
        """Each with its first line. A row of a data table is one block."""
        roles = _roles(lines, _BY_HINT)
        labels = prose_in(line for line, (role, _) in zip(lines, roles, strict=True) if role in ("caption", "byline"))
        # Names that would make captions and bylines of most of a text mean something else on this site.
        if labels > max(2 * _LONGEST_CAPTION, prose_in(lines) * 0.7):
            roles = _roles(lines, {})
        for line, (role, level) in zip(lines, roles, strict=True):
            row, previous, self._previous = self.rows.get(line.index), self._previous, line.index
            if row and row is self.rows.get(previous):
                continue
            block = Block(
                line.text,
                role,
                level,
                link_share=line.link_share and round(line.link_share, 2),
                bold=line.bold,
                number=self._numbers.get(line.index),
                look=line.box.look,
                doubt=round(100 - 100 * self.chances[line.index]) / 100 if self.chances else 0.0,
                gaps=tuple(line.gaps) if line.index == previous + 1 else ("", *line.gaps),
            )
            if row:
                look, bold = len(self.outline.boxes) + 1 + row.table.index, len(row.text) * row.is_header
                block = Block(row.text, "table", bold=bold, look=look, doubt=block.doubt, gaps=block.gaps)
            yield line, block


def _item_numbers(outline: Outline) -> dict[int, int]:
    """By the index of its first line, the number that the browser shows for each item of an ordered list."""
    numbers, counts = {}, Counter[Box]()
    for box in outline.boxes:
        if box.tag == "li" and box.parent and box.parent.tag == "ol" and "reversed" not in box.parent.node.attrs:
            start = (box.parent.node.attrs.get("start") or "")[:9]
            numbers[box.start] = counts[box.parent] + (int(start) if start.isdecimal() else 1)
            counts[box.parent] += 1
    return numbers


def _roles(lines: list[Line], by_hint: dict[str, Role]) -> list[tuple[Role, int]]:
    """Each line's role and heading level: that of its boxes, or else by its wording or its inline element's name."""
    known: _Roles = {}
    found = []
    for line in lines:
        role, level = _role_in(line.box, known, max(3, len(lines) // 2), by_hint)
        if role in ("paragraph", "item"):
            may_credit = len(line.text) < 200 and (":" in line.text or line.size > len(line.text))
            credit = may_credit and next((name for name in _CREDITS if says(name, line.text)), None)
            role = credit or (line.hints and _hinted(line.hints, by_hint)) or role
        found.append((role, level))
    return found


def _role_in(box: Box, known: _Roles, most_lines: int, by_hint: dict[str, Role]) -> tuple[Role, int]:
    span, role = box.end - box.start, _BY_TAG.get(box.tag)
    # A box around most of the text is its frame, whatever it is called.
    if not box.parent or (span > most_lines and box.tag not in ("li", "table")):
        return "paragraph", 0
    if role in ("heading", "code"):
        return role, _LEVELS.get(box.tag, 0)
    if box.parent not in known:
        known[box.parent] = _role_in(box.parent, known, most_lines, by_hint)
    outer, level = known[box.parent]
    if outer in ("heading", "caption", "byline"):
        return outer, level
    hinted = _hinted(box.hints, by_hint) if box.hints else None
    # A titled section may be named for its subject, as "credit-cards" and "release-date" are.
    is_section = span > 2 and hinted and not box.hints & {"references", "infobox"}
    if is_section and (hinted == "standfirst" or box.node.css_first("h2 + p ~ p, h3 + p ~ p")):
        hinted = None
    return hinted or ("caption" if span <= 2 and not role and by_hint and _is_picture(box) else role or outer), 0


def _hinted(hints: frozenset[str], by_hint: dict[str, Role]) -> Role | None:
    return next((role for hint, role in by_hint.items() if hint in hints), None)


def _is_picture(box: Box) -> bool:
    """Whether it holds a picture and its caption, which no name marks as one."""
    if box.tag != "figure" and not (box.tag == "div" and _PICTURE.search(box.classes + box.id)):
        return False
    pictured = box.node.css_first("img") and not box.node.css_first("h2, h3, h4, blockquote")
    return bool(pictured) and len(box.node.text(strip=True)) < _LONGEST_CAPTION
