"""Leaves out struck text: the characters that a thin line crosses at mid height."""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from msgspec.structs import replace

from skimlight.read.pdf.geometry import Edges
from skimlight.read.pdf.parts import Piece
from skimlight.read.pdf.repairs import NOTHING

_MIDDLE, _UPPER_HALF = (0.15, 0.48), (0.5, 0.85)
"""In font sizes above the baseline. A line through the upper half too makes a pattern or a shading, not a strike."""


def without_struck(pieces: list[Piece], strokes: list[Edges], character_at: Callable[[int], Piece]) -> list[Piece]:
    """The pieces keep their extent, so that no gap opens in a line."""
    rules = _Rules(strokes)
    if not rules.heights:
        return pieces
    crossed: defaultdict[tuple[float, int], dict[int, float]] = defaultdict(dict)
    for piece in pieces:
        if not rules.through(piece, *_MIDDLE) or rules.through(piece, *_UPPER_HALF):
            continue
        places = [max(0, piece.place - 1), *range(piece.place, piece.place + len(piece.text.rstrip()))]
        for before, character in pairwise(map(character_at, places)):
            for height in rules.through(character, *_MIDDLE):
                # A subscript hangs into the underline of the text before it.
                is_underline = 0 <= before.baseline - height < character.size / 2
                end = bisect(rules.ends[height], (character.left + character.right) / 2)
                if end % 2 and not is_underline:
                    crossed[height, end][character.place] = character.right - character.left
    struck: set[int] = set()
    for (height, end), widths in crossed.items():
        # A rule that passes behind a label is much longer than the label.
        if 2 * sum(widths.values()) > rules.ends[height][end] - rules.ends[height][end - 1]:
            struck.update(widths)
    return [_without(piece, struck) for piece in pieces] if struck else pieces


def _without(piece: Piece, struck: set[int]) -> Piece:
    characters = enumerate(piece.text, piece.place)
    kept = (NOTHING if place in struck and not character.isspace() else character for place, character in characters)
    return replace(piece, text="".join(kept))


class _Rules:
    """The horizontal strokes by their height, to half a point. Those that touch are joined."""

    def __init__(self, strokes: list[Edges]) -> None:
        self.ends: dict[float, list[float]] = {}
        """The left and right end of each in turn, so that a point on a stroke has an odd number before it."""
        for left, bottom, right, top in sorted(strokes):
            if top - bottom < right - left and math.isfinite(bottom + top):
                ends = self.ends.setdefault(round(bottom + top) / 2, [])
                if ends and left <= ends[-1]:
                    ends[-1] = max(ends[-1], right)
                else:
                    ends += left, right
        self.heights = sorted(self.ends)

    def through(self, piece: Piece, low: float, high: float) -> list[float]:
        """The heights, between these two in font sizes, at which a stroke meets the piece."""
        first = bisect(self.heights, piece.baseline + low * piece.size)
        last = bisect(self.heights, piece.baseline + high * piece.size, first)
        return [height for height in self.heights[first:last] if self._meets(piece, self.ends[height])]

    @staticmethod
    def _meets(piece: Piece, ends: list[float]) -> bool:
        before = bisect(ends, piece.left)
        return before % 2 == 1 or before < bisect(ends, piece.right)
