"""Running heads, page numbers and stamps: what is on the page, but no part of the text."""

import re
from collections import Counter
from collections.abc import Iterator
from operator import attrgetter

from skimlight.read.pdf.paragraphs import usual_leading
from skimlight.read.pdf.parts import Line, most_common

_PAGE_NUMBER = re.compile(
    r"(?i)[-–—~·•|(\[ ]*(?P<label>page |sida |seite |第 ?)?(?P<number>\d{1,4}|(?-i:[ivx]{1,6}))"
    r"(?P<total> ?(of|av|von|/) ?\d+| ?\(\d+\)| ?页)?[-–—~·•|)\] ]*"
)
_EDGE_ROWS = 3


def without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    """The pages without those lines. What shares a row with one goes too, unless it belongs to a paragraph."""
    everything = [line for lines in pages for line in lines]
    if not everything:
        return pages
    body_size = most_common(everything, lambda line: line.size)
    by_page = [list(_at_edges(lines)) for lines in pages]
    edges = {line for lines in by_page for line in lines if line.size < body_size * 1.3}
    # In double-spaced text, a gap sets every line apart.
    leading = usual_leading(pages)
    flowing = {
        line
        for lines, at_edges in zip(pages, by_page, strict=True)
        for line in at_edges
        if leading > 1.5 and line.size == body_size and _flows(line, lines, leading)
    }
    numbers = _page_numbers(edges, flowing)
    # Lines are compared without their digits, so any two bare numbers would count as a repeat.
    running = _running([line for line in edges if line in numbers or any(map(str.isalpha, line.text))], len(pages))
    patterns = Counter(map(_pattern, running))
    running = {line for line in running if line not in flowing or patterns[_pattern(line)] > 1}
    # On a crowded page no gap sets a running head apart, so it is found by its place on the other pages.
    places = {_position(line) for line in running}
    running |= {line for line in everything if _position(line) in places and patterns[_pattern(line)] > 1}
    dropped = running | _stamps(everything, len(pages), body_size)
    # Pages that are nearly all alike, such as a form, repeat their text itself.
    if sum(len(line.text) for line in dropped) * 2 > sum(len(line.text) for line in everything):
        dropped = running = set()
    rows = set(map(_row, running | numbers))
    dropped |= numbers
    return [
        [line for line in lines if line not in dropped and (_row(line) not in rows or line in flowing)]
        for lines in pages
    ]


def _row(line: Line) -> tuple[int, int]:
    return line.page, round(line.baseline)


def _flows(line: Line, lines: list[Line], leading: float) -> bool:
    """Whether another line stands just above or below it, as in a paragraph."""
    return any(
        other.size == line.size
        and abs(abs(other.baseline - line.baseline) / line.size - leading) < 0.15
        and abs(other.start - line.start) < 4 * line.size
        for other in lines
    )


def _at_edges(lines: list[Line]) -> Iterator[Line]:
    """The lines in the top and bottom rows that a gap sets apart from the rest of the page."""
    downwards = sorted(lines, key=attrgetter("baseline"), reverse=True)
    for inwards in (downwards, downwards[::-1]):
        rows = apart = 0
        for place in range(1, len(inwards)):
            line, after = inwards[place - 1 : place + 1]
            if not line.shares_row(after):
                apart = place if abs(line.baseline - after.baseline) > 1.7 * min(line.size, after.size) else apart
                if (rows := rows + 1) == _EDGE_ROWS:
                    break
        yield from inwards[:apart]


def _page_numbers(edges: set[Line], flowing: set[Line]) -> set[Line]:
    """A number that shares a row or a paragraph is the page's only if it keeps step with another page's."""
    found = {line: match for line in edges if (match := _PAGE_NUMBER.fullmatch(line.text))}
    offsets = {
        line: (int(match["number"]) - line.page, _position(line))
        for line, match in found.items()
        if match["number"].isdecimal()
    }
    in_step = Counter(offset for offset, _ in {(offset, line.page) for line, offset in offsets.items()})
    in_row = Counter(map(_row, edges))
    return {
        line
        for line, match in found.items()
        if match["label"]
        or (match["total"] and match["number"] == str(line.page))
        or (line in offsets and in_step[offsets[line]] > 1)
        or (in_row[_row(line)] == 1 and line not in flowing)
    }


def _pattern(line: Line) -> tuple[str, int, float]:
    """What a running head keeps from page to page: its letters, height and size."""
    return re.sub(r"\d+|\W", "", line.text), *_position(line)


def _position(line: Line) -> tuple[int, float]:
    return round(line.baseline / 3), line.size


def _running(edges: list[Line], pages: int) -> set[Line]:
    """Those that come again at the same height, and those that stand where such lines stand on other pages."""
    times = Counter(shape for shape, _ in {(_pattern(line), line.page) for line in edges})
    repeated = {line for line in edges if times[_pattern(line)] > 1}
    in_place = Counter(_position(line) for line in edges)
    repeated_in_place = Counter(_position(line) for line in repeated)
    places = {place for place, count in repeated_in_place.items() if count * 2 > in_place[place] and count * 4 > pages}
    return {line for line in edges if _position(line) in places}


def _stamps(lines: list[Line], pages: int, body_size: float) -> set[Line]:
    """Text in a size of its own that stands at the same spot on most pages."""
    odd = [line for line in lines if abs(line.size - body_size) > body_size / 10]
    times = Counter((line.text, _position(line)) for line in odd)
    return {line for line in odd if times[line.text, _position(line)] >= max(3, pages * 0.8)}
