"""Reading order. Most programs draw a page in that order; those that draw it row by row mix up its columns."""

from bisect import bisect
from itertools import accumulate, pairwise

from msgspec.structs import replace

from skimlight.read.lines import columns, join_lines
from skimlight.read.pdf.parts import Line
from skimlight.read.prose import is_prose

_PROSE = 20
"""Fewer characters than this, and a line may as well be a table's cell."""
_SLICES = 200


def in_reading_order(lines: list[Line]) -> list[Line]:
    """A page's lines column by column, with the parts of each row joined into one line."""
    pairs = [(line, after) for line, after in pairwise(lines) if min(len(line.text), len(after.text)) >= _PROSE]
    jumps = sum(
        not line.overlaps(after) and abs(line.baseline - after.baseline) < 2 * line.size for line, after in pairs
    )
    if jumps >= 4 and jumps * 2 > len(pairs) and (gutters := _gutters(lines)):
        lines = _by_column(lines, gutters)
    rows: list[list[Line]] = []
    for line in lines:
        if rows and rows[-1][-1].shares_row(line) and line.start >= rows[-1][-1].start:
            rows[-1].append(line)
        else:
            rows.append([line])
    ordered = []
    for place, row in enumerate(rows):
        if len(row) > 1:
            joined = _joined(row, _is_justified(row, rows[max(0, place - 2) : place + 3]))
            row = row if joined.is_table_row and _holds_prose(row, rows[place + 1 : place + 2]) else [joined]
        ordered += row
    return ordered


def _holds_prose(row: list[Line], below: list[list[Line]]) -> bool:
    """Whether a table's row holds a sentence, or the first line of one that goes on in its last cell."""
    last = row[-1]
    wraps = any(
        abs(after.start - last.start) < 2 and 0 < last.baseline - after.baseline < 2 * last.size for after, *_ in below
    )
    return (wraps and columns(last.text) >= 40) or is_prose([line.text for line in row])


def _is_justified(row: list[Line], around: list[list[Line]]) -> bool:
    """Whether the row has the margins of the prose next to it. A narrow column can stretch a space to any width."""
    first, last = row[0], row[-1]
    lines = (other[0] for other in around if len(other) == 1 and other[0].size == first.size)
    return any(
        abs(line.end - last.end) < 1.5
        and abs(line.start - first.start) < 2 * line.size
        and abs(line.baseline - first.baseline) < 3.5 * line.size
        for line in lines
    )


def _gutters(lines: list[Line]) -> list[float]:
    """The horizontal positions of the gaps between columns."""
    start, end = min(line.start for line in lines), max(line.end for line in lines)
    step = max(end - start, 1) / _SLICES
    changes = [0] * (_SLICES + 2)
    for line in lines:
        changes[int((line.start - start) / step)] += 1
        changes[int((line.end - start) / step) + 1] -= 1
    cover = list(accumulate(changes))
    little = max(cover) / 3
    rises = [place for place in range(_SLICES // 8, _SLICES) if cover[place - 1] <= little < cover[place]]
    return [start + (place - 0.5) * step for place in rises]


def _by_column(lines: list[Line], gutters: list[float]) -> list[Line]:
    """Column by column, in each band between the lines that span columns."""
    placed = []
    band = 0
    for line in sorted(lines, key=lambda line: (-round(line.baseline), line.start)):
        column = bisect(gutters, line.start + 2 * line.size)
        spans = column < bisect(gutters, line.end)
        band += spans
        placed.append(((band, -1 if spans else column), line))
    return [line for _, line in sorted(placed, key=lambda entry: entry[0])]


def _joined(row: list[Line], justified: bool) -> Line:
    """The row as one line: a table's cells with bars between them, or else with spaces."""
    main = max(row, key=lambda line: len(line.text))
    gaps = [(after.start - line.end) / main.size for line, after in pairwise(row)]
    gaps = gaps[1:] if len(row[0].text) <= 6 and len(row) == 2 else gaps
    # Justified text stretches all of its spaces alike. So does a table of figures, but that has few letters.
    are_words = all(" " not in line.text for line in row) and any(map(str.isalpha, main.text))
    stretched = are_words and max(gaps, default=0) - min(gaps, default=0) < 0.2
    is_table_row = not justified and max(gaps, default=0) > (8 if stretched else 2.5)
    texts = [line.text for line in row]
    text = " | ".join(texts) if is_table_row else join_lines(texts) if justified else " ".join(texts)
    return replace(main, text=text, start=row[0].start, end=row[-1].end, is_table_row=is_table_row)
