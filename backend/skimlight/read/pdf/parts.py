"""What passes between the steps of reading a PDF. Lengths are in points."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from msgspec import Struct

from skimlight.document import Role


class Piece(Struct, frozen=True, gc=False):
    """Words that are set alike, or a part of one; in right-to-left text, one character."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    place: int
    """The index of its first character in the page's text."""

    @property
    def takes_room(self) -> bool:
        """Spaces and vowel marks do not: where PDFium puts them says little about the line."""
        return not (self.text.isspace() or (len(self.text) == 1 and unicodedata.combining(self.text)))


class Line(Struct, frozen=True, gc=False):
    """A part of one row without a wide gap. `start` is less than `end`, in right-to-left text too."""

    text: str
    page: int
    start: float
    end: float
    baseline: float
    """From the foot of the page."""
    size: float
    bold: bool = False
    monospaced: bool = False
    after_struck: bool = False
    """Whether the line before it was struck out, which leaves a gap."""
    is_table_row: bool = False

    def overlaps(self, other: Line) -> bool:
        return self.start < other.end and other.start < self.end

    def shares_row(self, other: Line) -> bool:
        return abs(self.baseline - other.baseline) < max(self.size, other.size) / 2


class Paragraph(NamedTuple):
    role: Role
    lines: list[Line]

    @property
    def first(self) -> Line:
        return self.lines[0]

    @property
    def text(self) -> str:
        """Good enough to match against. Its hyphens are not mended yet."""
        return " ".join(line.text for line in self.lines)


def most_common[Value: Hashable](lines: Iterable[Line], quality: Callable[[Line], Value]) -> Value:
    """The value of `quality` that most characters have."""
    characters: defaultdict[Value, int] = defaultdict(int)
    for line in lines:
        characters[quality(line)] += len(line.text)
    return max(characters, key=characters.__getitem__)
