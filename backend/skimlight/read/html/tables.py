"""Tells tables of data from those that lay out a page or its prose."""

from collections import defaultdict
from typing import NamedTuple

from skimlight.read.html.dom.outline import Box, Outline
from skimlight.read.prose import is_label, is_prose

_LONGEST_CELL = 1500
"""A table with more in a cell lays out the page."""


class Row(NamedTuple):
    table: Box
    start: int
    text: str
    """Its cells, parted by " | ". Empty ones stay, so that the columns line up."""
    is_header: bool


def data_rows(outline: Outline) -> dict[int, Row]:
    """By the index of each line that is data, its row. In a row of prose, only a cell that labels it is data."""
    tables: defaultdict[Box, defaultdict[Box, list[Box]]] = defaultdict(lambda: defaultdict(list))
    layouts: set[Box] = set()
    for box in outline.boxes:
        if box.tag in ("td", "th") and box.parent:
            own, *outer = [table for table in box.lineage() if table.tag == "table"] or [box]
            tables[own][box.parent].append(box)
            layouts.update(outer)
    found = {}
    for table, rows in tables.items():
        if table in layouts or len(rows) < 2 or sum(map(len, rows.values())) < 1.5 * len(rows):
            continue
        texts = {cell: _text_of(cell, outline) for cells in rows.values() for cell in cells}
        for row, cells in rows.items() if max(map(len, texts.values())) <= _LONGEST_CELL else ():
            if is_prose([texts[cell] for cell in cells]):
                parts = {cell: texts[cell] for cell in cells if is_label(texts[cell])}
            else:
                by_node = {cell.node.mem_id: texts[cell] for cell in cells}
                parts = {row: " | ".join(by_node.get(node.mem_id, "") for node in row.node.iter())}
            is_header = all(cell.tag == "th" for cell in cells) or bool(row.parent and row.parent.tag == "thead")
            for part, text in parts.items():
                data = Row(table, part.start, " ".join(text.rstrip(" |").split()), is_header)
                found.update(dict.fromkeys(range(part.start, part.end), data))
    return found


def _text_of(cell: Box, outline: Outline) -> str:
    return " ".join([line.text for line in outline.lines_in(cell)]).replace("|", "¦")
