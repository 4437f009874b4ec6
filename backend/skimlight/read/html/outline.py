"""A page reduced to what shows: runs of text, in the nested boxes that hold them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from selectolax.lexbor import LexborNode

from skimlight.read.lines import ends_sentence

HEADINGS = {f"h{level}": level for level in range(1, 7)}
SURROUNDINGS = frozenset({"nav", "footer", "aside", "dialog", "menu", "noscript"})
BLOCKS = frozenset(
    {"div", "p", "section", "article", "main", "header", "hgroup", "form", "fieldset", "legend", "center", "address"}
    | {"ul", "ol", "li", "dl", "dt", "dd", "blockquote", "pre", "figure", "figcaption", "details", "summary", "hr"}
    | {"table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th", *HEADINGS, *SURROUNDINGS}
)
TEXT_BLOCKS = frozenset({"p", "ul", "ol", "li", "dl", "dt", "dd", "blockquote", "pre", *HEADINGS})
"""The parts of a text, as against the containers that hold one."""
_PROSE_SIZE = 60
"""From this size on, a run is more likely a sentence than a label."""


@dataclass(slots=True, eq=False)
class Box:
    """A block element that holds text: the outline's runs from `start` up to `end`."""

    tag: str
    node: LexborNode
    parent: "Box | None"
    start: int
    end: int
    classes: str
    id: str
    is_article_body: bool
    hints: frozenset[str]
    """What its names say that it is; see hints.py."""
    children: "list[Box | Run]"
    named_for_subject: bool = False

    def enclosing(self, *tags: str) -> "Box | None":
        """The nearest box with one of these tags, which may be this one."""
        return next((box for box in self.lineage() if box.tag in tags), None)

    def lineage(self) -> Iterator["Box"]:
        """The box, then those around it."""
        box: Box | None = self
        while box:
            yield box
            box = box.parent

    def holds(self, other: "Box") -> bool:
        return self.start <= other.start and other.end <= self.end


@dataclass(slots=True, eq=False)
class Run:
    """Contiguous text, between two edges of blocks or lines."""

    text: str
    box: Box
    index: int
    size: int
    """Its length, with a character of Chinese or Japanese counting for more than a letter."""
    link_share: float
    href: str | None
    """Of its first link."""
    hints: frozenset[str]
    """Of an inline element around the whole of it."""
    prose: int
    """How much of its size reads as running text."""

    @property
    def is_sentence(self) -> bool:
        return bool(self.prose) or (self.link_share < 1 and self.box.tag not in HEADINGS and ends_sentence(self.text))


@dataclass(slots=True)
class Outline:
    root: Box
    runs: list[Run]
    boxes: list[Box]
    """Each box comes after those inside it."""
    marks_dropped: bool

    def runs_in(self, box: Box) -> list[Run]:
        return self.runs[box.start : box.end]


def run_of(text: str, box: Box, index: int, link_share: float, href: str | None, hints: frozenset[str]) -> Run:
    size = len(text)
    if not text.isascii() and "\u3000" <= max(text[0], text[size // 2], text[-1]) <= "\uffef":
        size = size * 5 // 2
    unlinked = int(size * (1 - link_share))
    prose = unlinked if unlinked >= _PROSE_SIZE and box.tag not in HEADINGS else 0
    return Run(text, box, index, size, link_share, href, hints, prose)


def size_of(runs: Iterable[Run]) -> int:
    return sum(run.size for run in runs)


def prose_in(runs: Iterable[Run]) -> int:
    return sum(run.prose for run in runs)


def frames_of(boxes: list[Box]) -> list[Box]:
    """For each of the boxes, which are in page order, the widest box around it that holds none of the others."""
    starts = [box.start for box in boxes]
    frames = []
    for frame in boxes:
        while (outer := frame.parent) and bisect_left(starts, outer.end) - bisect_left(starts, outer.start) == 1:
            frame = outer
        frames.append(frame)
    return frames
