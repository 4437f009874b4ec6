"""Tells tables of data from those that lay out a page or its prose."""

from skimlight.read.html.outline import Box, Outline
from skimlight.read.prose import is_label, is_prose

_LONGEST_CELL = 1500
"""A table with more in a cell lays out the page."""


def data_rows(outline: Outline) -> dict[int, Box]:
    """By the index of each run that is data: its row, or its cell where that only labels a row of prose."""
    rows = {}
    inner: Box | None = None
    for box in outline.boxes:
        if box.tag == "table":
            if not (inner and box.holds(inner)):
                for row in _data_in(box, outline):
                    rows.update(dict.fromkeys(range(row.start, row.end), row))
            inner = box
    return rows


def _data_in(table: Box, outline: Outline) -> list[Box]:
    rows = [row for group in _boxes_in(table) for row in _boxes_in(group) if row.tag == "tr"]
    cells = [cell for row in rows for cell in _boxes_in(row)]
    if len(rows) < 2 or len(cells) < 1.5 * len(rows):
        return []
    texts = {cell: " ".join(run.text for run in outline.runs_in(cell)) for cell in cells}
    if max(map(len, texts.values())) > _LONGEST_CELL:
        return []
    data = []
    for row in rows:
        own = _boxes_in(row)
        data += [cell for cell in own if is_label(texts[cell])] if is_prose([texts[cell] for cell in own]) else [row]
    return data


def _boxes_in(box: Box) -> list[Box]:
    return [child for child in box.children if isinstance(child, Box)]
