"""Turns lines into blocks, each with the role that it has on the page."""

import re
from collections import Counter
from collections.abc import Iterator

from skimlight.document import Block, Role
from skimlight.read.html.dom.outline import HEADINGS, Box, Line, Outline, prose_in
from skimlight.read.html.tables import data_rows
from skimlight.read.plain import read_plain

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
_LONGEST_CAPTION = 250
_PICTURE = re.compile("image|img|photo|picture", re.I)
_CREDIT = re.compile(
    # After "Updated" comes a name or a date. In a sentence that only opens with the word, other words do.
    r"(?P<byline>(?:(?:By|(?:Written|Posted|Published) by) [A-Z]|(?:Published|Updated|Posted)"
    r"(?! (?!on |at |in |by )[a-z])).{0,80}\b20\d\d\b.{0,12}\d:\d\d.{0,12}|"
    r"\W?(?:[责責]任?|本文)?(?:[编編][辑輯]|[来來]源|作者|校对|审核|原[标標][题題])[:：丨|/].{0,80})|"
    r"(?:[▲△↑]|[图圖][为為]|\W?(?:资料图片?|資料[圖照]片?|[图圖]片[来來]源)\W).{0,120}|"
    r".{0,150}(?:[ /／）)][摄攝]影?|供[图圖])\W{0,2}|"
    r".{0,150}[（(][^（(]{0,20}(?:[图圖]片?|[摄攝]影?)[/／:：].{1,30}[）)]"
)


class BlockMaker:
    """Makes the blocks of one page, in page order."""

    def __init__(self, outline: Outline, chances: list[float] | None = None) -> None:
        self.outline, self.chances = outline, chances
        self.rows = data_rows(outline)
        self._numbers = _item_numbers(outline)
        self._previous = -1

    def blocks(self, lines: list[Line]) -> Iterator[tuple[Line, Block]]:
        """Each with its first line. A row of a data table is one block."""
        roles = _Roles(len(lines), _BY_HINT)
        labels = prose_in(line for line in lines if roles.inside(line.box)[0] in ("caption", "byline"))
        # Names that would make captions and bylines of most of a text mean something else on this site.
        if labels > max(2 * _LONGEST_CAPTION, prose_in(lines) * 0.7):
            roles = _Roles(len(lines), {})
        for line in lines:
            row, previous, self._previous = self.rows.get(line.index), self._previous, line.index
            gaps = tuple(line.gaps) if line.index == previous + 1 else ("", *line.gaps)
            doubt = round(1 - self.chances[line.index], 2) if self.chances else 0.0
            if not row:
                role, level = roles.of(line)
                yield (
                    line,
                    Block(
                        line.text,
                        role,
                        level,
                        link_share=line.link_share and round(line.link_share, 2),
                        bold=line.bold,
                        number=self._numbers.get(line.index),
                        look=line.box.look,
                        doubt=doubt,
                        gaps=gaps,
                    ),
                )
            elif row is not self.rows.get(previous):
                look = len(self.outline.boxes) + 1 + row.table.index
                yield (
                    line,
                    Block(row.text, "table", bold=len(row.text) * row.is_header, look=look, doubt=doubt, gaps=gaps),
                )


def with_typed_prose(blocks: list[Block]) -> list[Block]:
    """Reads a preformatted block as prose where it is most of the text and no code, as in a mail archive."""
    total = sum(len(block.text) for block in blocks)
    for number, block in enumerate(blocks):
        if block.role == "code" and len(block.text) * 3 >= total * 2:
            sample = block.text[:20_000]
            if sum(map(sample.count, "{}=;_$")) < len(sample) / 100:
                return [*blocks[:number], *read_plain(block.text).blocks, *blocks[number + 1 :]]
    return blocks


def _item_numbers(outline: Outline) -> dict[int, int]:
    """By the index of its first line, the number that the browser shows for each item of an ordered list."""
    numbers, counts = {}, Counter[Box]()
    for box in outline.boxes:
        if box.tag == "li" and box.parent and box.parent.tag == "ol" and "reversed" not in box.parent.node.attrs:
            start = (box.parent.node.attrs.get("start") or "")[:9]
            numbers[box.start] = counts[box.parent] + (int(start) if start.isdecimal() else 1)
            counts[box.parent] += 1
    return numbers


class _Roles:
    def __init__(self, line_count: int, by_hint: dict[str, Role]) -> None:
        self.line_count, self.by_hint = line_count, by_hint
        self.known: dict[Box | None, tuple[Role, int]] = {None: ("paragraph", 0)}

    def of(self, line: Line) -> tuple[Role, int]:
        role, level = self.inside(line.box)
        if role not in ("paragraph", "item"):
            return role, level
        may_credit = len(line.text) < 200 and (":" in line.text or line.size > len(line.text))
        if credit := may_credit and _CREDIT.fullmatch(line.text):
            return "byline" if credit["byline"] else "caption", 0
        return self.hinted(line.hints) or role, 0

    def inside(self, box: Box | None) -> tuple[Role, int]:
        if box and box not in self.known:
            self.known[box] = self.own(box, *self.inside(box.parent))
        return self.known[box]

    def own(self, box: Box, outer: Role, level: int) -> tuple[Role, int]:
        span, role = box.end - box.start, _BY_TAG.get(box.tag)
        # A box around most of the text is its frame, whatever it is called.
        if span > max(3, self.line_count // 2) and box.tag not in ("li", "table"):
            return "paragraph", 0
        if role in ("heading", "code"):
            return role, _LEVELS.get(box.tag, 0)
        if outer in ("heading", "caption", "byline"):
            return outer, level
        hinted = self.hinted(box.hints) or ("caption" if span <= 2 and self.by_hint and _is_picture(box) else None)
        # A titled section may be named for its subject, as "credit-cards" and "release-date" are.
        is_section = span > 2 and hinted and not box.hints & {"references", "infobox"}
        if is_section and (hinted == "standfirst" or box.node.css_first("h2 + p ~ p, h3 + p ~ p")):
            hinted = None
        return hinted or role or outer, 0

    def hinted(self, hints: frozenset[str]) -> Role | None:
        return next((role for hint, role in self.by_hint.items() if hint in hints), None) if hints else None


def _is_picture(box: Box) -> bool:
    """Whether it holds a picture and its caption, which no name marks as one."""
    if box.tag != "figure" and not (box.tag == "div" and _PICTURE.search(box.classes + box.id)):
        return False
    pictured = box.node.css_first("img") and not box.node.css_first("h2, h3, h4, blockquote")
    return bool(pictured) and len(box.node.text(strip=True)) < _LONGEST_CAPTION
