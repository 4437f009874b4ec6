"""Gathers words into rows by their baselines, and cuts each row where it has a wide gap."""

import math
from bisect import bisect
from collections.abc import Iterator

from msgspec.structs import replace

from skimlight.read.pdf.parts import Piece

_GAP = 1.1
"""In heights of the font: wider than a space, and no wider than the gutter between columns."""
_GAP_AT_NUMBER = 0.65
"""A line's number may stand closer. Any other number is joined to its row again later."""


def rows_of(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Groups consecutive pieces that share a baseline."""
    row: list[Piece] = []
    main: Piece | None = None
    for piece in pieces:
        if not piece.takes_room:
            row += [piece] if row else []
            continue
        if main and not _is_level(piece, main):
            yield row
            row = []
        if main is None or not row or piece.size > main.size * 1.1:
            main = piece
        row.append(piece)
    if row:
        yield row


def untangled(rows: Iterator[list[Piece]]) -> list[list[Piece]]:
    """PDFium can take two right-to-left rows for one, and then gives a part of the second before the first."""
    ordered: list[list[Piece]] = []
    for row in rows:
        near = [place for place in range(len(ordered))[-3:] if _is_near(row, ordered[place])]
        if level := [place for place in near if _is_level(row[0], ordered[place][0])]:
            ordered[level[0]] += row
        else:
            below = (place for place in near if ordered[place][0].baseline < row[0].baseline)
            ordered.insert(next(below, len(ordered)), row)
    return ordered


def _is_near(row: list[Piece], other: list[Piece]) -> bool:
    size = row[0].size
    if abs(row[0].baseline - other[0].baseline) > 2 * size or other[0].size != size or len(other) > 500:
        return False
    later_start = max(min(piece.left for piece in pieces) for pieces in (row, other))
    earlier_end = min(max(piece.right for piece in pieces) for pieces in (row, other))
    return later_start - earlier_end < 3 * size


def _is_level(piece: Piece, other: Piece) -> bool:
    smaller, larger = (piece.size, other.size) if piece.size < other.size else (other.size, piece.size)
    return abs(piece.baseline - other.baseline) < 0.7 * min(larger, 1.5 * smaller)


def with_gaps_filled(row: list[Piece], size: float) -> list[Piece]:
    """LibreOffice leaves a gap for each character that its font lacks, and draws those after the rest of the row."""
    ordered: list[Piece] = []
    slack = size / 8
    for piece in row:
        if ordered and piece.takes_room and piece.right < ordered[-1].right - slack:
            place = bisect(ordered, piece.left + slack, key=lambda other: other.left)
            start = ordered[place - 1].right if place else ordered[0].left - (piece.right - piece.left) - size
            if place < len(ordered) and start - slack < piece.left and piece.right < ordered[place].left + slack:
                if place and piece.left - start < slack:
                    ordered[place - 1] = replace(ordered[place - 1], text=ordered[place - 1].text.rstrip())
                space = " " if ordered[place].left - piece.right > slack else ""
                ordered.insert(place, replace(piece, text=piece.text.rstrip() + space))
                continue
        ordered.append(piece)
    return ordered


def runs_of(row: list[Piece], size: float) -> list[list[Piece]]:
    """The row, cut at each wide gap."""
    runs: list[list[Piece]] = []
    right = -math.inf
    words = [place for place, piece in enumerate(row) if not piece.text.strip().isdecimal()]
    beside_number = (words[0], words[-1] + 1) if words else ()
    for place, piece in enumerate(row):
        if piece.takes_room:
            if not -4 * size < piece.left - right < (_GAP_AT_NUMBER if place in beside_number else _GAP) * size:
                runs.append([])
            right = piece.right
        if runs:
            runs[-1].append(piece)
    return runs
