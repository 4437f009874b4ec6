"""What passes between the steps of reading a PDF. Lengths are in points."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

_Value = TypeVar("_Value", bound=Hashable)


class Piece(NamedTuple):
    """Words that are set alike, or a part of one; in right-to-left text, one character."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    place: int
    """Of its first character, among those of the page."""

    @property
    def takes_room(self) -> bool:
        """Spaces and vowel marks do not: where PDFium puts them says little about the line."""
        return not (self.text.isspace() or (len(self.text) == 1 and unicodedata.combining(self.text)))


class Line(NamedTuple):
    """A stretch of one row without a wide gap. `start` is less than `end`, in right-to-left text too."""

    text: str
    page: int
    start: float
    end: float
    baseline: float
    """From the foot of the page."""
    size: float
    bold: bool = False
    monospaced: bool = False
    is_table_row: bool = False

    def overlaps(self, other: "Line") -> bool:
        return self.start < other.end and other.start < self.end

    def shares_row(self, other: "Line") -> bool:
        return abs(self.baseline - other.baseline) < max(self.size, other.size) / 2


def prevailing(lines: Iterable[Line], quality: Callable[[Line], _Value]) -> _Value:
    """The value that most of the text has."""
    characters: defaultdict[_Value, int] = defaultdict(int)
    for line in lines:
        characters[quality(line)] += len(line.text)
    return max(characters, key=characters.__getitem__)
