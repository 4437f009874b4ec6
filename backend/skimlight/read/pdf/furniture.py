"""Running heads, page numbers and stamps: what is on the page, but no part of the text."""

import re
from collections import Counter
from collections.abc import Iterator

from skimlight.read.pdf.line import Line, prevailing

_PAGE_NUMBER = re.compile(
    r"(?i)[-–—~·•|(\[ ]*(page |sida |seite |第 ?)?(?P<number>\d{1,4}|(?-i:[ivx]{1,6}))"
    r"( ?(of|av|von|/) ?\d+| ?\(\d+\)| ?页)?[-–—~·•|)\] ]*"
)
_EDGE_ROWS = 3


def without_furniture(pages: list[list[Line]]) -> list[list[Line]]:
    everything = [line for lines in pages for line in lines]
    if not everything:
        return pages
    body_size = prevailing(everything, lambda line: line.size)
    edges = [line for lines in pages for line in _at_edges(lines)]
    numbers = _page_numbers([line for line in edges if line.size < body_size * 1.3])
    # Any two numbers have the same shape, be they a clause's or a table's.
    edges = [line for line in edges if line in numbers or any(map(str.isalpha, line.text))]
    running = _running(edges, len(pages), body_size)
    # On a crowded page no gap sets them apart.
    shapes = {_shape(line) for line in running}
    places = {_place(line) for line in running}
    running |= {line for line in everything if _place(line) in places and _shape(line) in shapes}
    furniture = running | _stamps(everything, len(pages), body_size)
    # Pages that are nearly all alike, such as a form, repeat their text itself.
    if sum(len(line.text) for line in furniture) * 2 > sum(len(line.text) for line in everything):
        furniture = set()
    furniture |= numbers
    rows = {(line.page, round(line.baseline)) for line in furniture & running.union(edges)}
    return [
        [line for line in lines if line not in furniture and (line.page, round(line.baseline)) not in rows]
        for lines in pages
    ]


def _at_edges(lines: list[Line]) -> Iterator[Line]:
    """The lines in the top and bottom rows that a gap sets apart from the rest of the page."""
    downwards = sorted(lines, key=lambda line: -line.baseline)
    for inwards in (downwards, downwards[::-1]):
        rows = apart = 0
        for place in range(1, len(inwards)):
            line, after = inwards[place - 1 : place + 1]
            if not line.shares_row(after):
                apart = place if abs(line.baseline - after.baseline) > 1.7 * min(line.size, after.size) else apart
                if (rows := rows + 1) == _EDGE_ROWS:
                    break
        yield from inwards[:apart]


def _page_numbers(edges: list[Line]) -> set[Line]:
    """A number that shares its row is the page's only if it keeps step with another page's."""
    numbers = {line: match["number"] for line in edges if (match := _PAGE_NUMBER.fullmatch(line.text))}
    leads = {line: int(number) - line.page for line, number in numbers.items() if number.isdecimal()}
    in_step = Counter(lead for lead, _ in {(lead, line.page) for line, lead in leads.items()})
    in_row = Counter((line.page, round(line.baseline)) for line in set(edges))
    return {
        line
        for line in numbers
        if not line.text.isdecimal()
        or in_row[line.page, round(line.baseline)] == 1
        or leads[line] == 0
        or in_step[leads[line]] > 1
    }


def _shape(line: Line) -> tuple[str, int, float]:
    return re.sub(r"\d+|\W", "", line.text), *_place(line)


def _place(line: Line) -> tuple[int, float]:
    return round(line.baseline / 3), line.size


def _running(edges: list[Line], pages: int, body_size: float) -> set[Line]:
    """Those that come again at the same height, and those that stand where such lines stand on other pages."""
    edges = [line for line in set(edges) if line.size < body_size * 1.3]
    times = Counter(shape for shape, _ in {(_shape(line), line.page) for line in edges})
    repeated = {line for line in edges if times[_shape(line)] > 1}
    in_place = Counter(_place(line) for line in edges)
    repeated_in_place = Counter(_place(line) for line in repeated)
    places = {place for place, count in repeated_in_place.items() if count * 2 > in_place[place] and count * 4 > pages}
    return {line for line in edges if _place(line) in places}


def _stamps(lines: list[Line], pages: int, body_size: float) -> set[Line]:
    """Text in a size of its own that stands at the same spot on most pages."""
    odd = [line for line in lines if abs(line.size - body_size) > body_size / 10]
    times = Counter((line.text, _shape(line)) for line in odd)
    return {line for line in odd if times[line.text, _shape(line)] >= max(3, pages * 0.8)}
