"""A page reduced to what shows: lines of text, in the nested boxes that hold them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import takewhile

from msgspec import Struct
from selectolax.lexbor import LexborNode

from skimlight.language.endings import ends_sentence

HEADINGS = {f"h{level}": level for level in range(1, 7)}
SURROUNDINGS = frozenset({"nav", "footer", "aside", "dialog", "menu", "noscript"})
TEXT_BLOCKS = frozenset({"p", "ul", "ol", "li", "dl", "dt", "dd", "blockquote", "pre", *HEADINGS})
BLOCKS = frozenset(
    {"div", "section", "article", "main", "header", "hgroup", "form", "fieldset", "legend", "center", "address"}
    | {"figure", "figcaption", "details", "summary", "hr", *TEXT_BLOCKS, *SURROUNDINGS}
    | {"table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th"}
)


class Box(Struct, eq=False):
    """A block element that holds the outline's lines from `start` up to `end`."""

    tag: str
    node: LexborNode
    parent: Box | None
    classes: str
    id: str
    hints: frozenset[str]
    start: int
    end: int = 0
    index: int = 0
    look: int = 0
    """Boxes with the same number have the same tag, first class and depth, and their parents the same tag."""

    def lineage(self) -> Iterator[Box]:
        """The box, then those around it."""
        box: Box | None = self
        while box:
            yield box
            box = box.parent

    def holds(self, other: Box) -> bool:
        return self.start <= other.start and other.end <= self.end


class Line(Struct, eq=False):
    """The text between two edges of blocks or line breaks, such as a paragraph, a heading or a cell."""

    text: str
    box: Box
    index: int
    size: int
    """Its length, with a character of Chinese or Japanese counting for more than a letter."""
    prose: int
    """Its size outside links, or 0 where that is too little for running text."""
    link_share: float
    href: str | None
    """Of its first link."""
    hints: frozenset[str]
    """Of an inline element around the whole of it."""
    bold: int
    gaps: list[str]

    @property
    def is_sentence(self) -> bool:
        return bool(self.prose) or (self.link_share < 1 and self.box.tag not in HEADINGS and ends_sentence(self.text))


class Outline(Struct):
    lines: list[Line] = []
    boxes: list[Box] = []
    """Each comes after those inside it, so the last is the body."""
    skipped: list[tuple[int, LexborNode]] = []
    """Elements that show but were not read, such as menus, each with the index of the next line."""
    pictures: list[int] = []
    """For each picture, the index of the next line."""
    controls: list[int] = []
    """The same for buttons and fields."""

    def lines_in(self, box: Box) -> list[Line]:
        return self.lines[box.start : box.end]


def size_of(lines: Iterable[Line]) -> int:
    return sum(line.size for line in lines)


def prose_in(lines: Iterable[Line]) -> int:
    return sum(line.prose for line in lines)


def frames_of(boxes: list[Box], most_lines: int = 40) -> list[Box]:
    """For boxes in page order, the widest box around each that holds no other, and at most so many more lines."""
    starts = [box.start for box in boxes]

    def fits(box: Box, outer: Box) -> bool:
        is_alone = bisect_left(starts, outer.end) - bisect_left(starts, outer.start) == 1
        return is_alone and outer.tag != "body" and (outer.end - outer.start) - (box.end - box.start) <= most_lines

    return [[box, *takewhile(partial(fits, box), box.lineage())][-1] for box in boxes]
