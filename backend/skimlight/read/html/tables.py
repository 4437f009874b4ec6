"""Tells tables of data from those that only lay out a page."""

from skimlight.read.html.outline import Box, Outline


def data_rows(outline: Outline) -> dict[int, Box]:
    """The row of each run that is in a table of data, by the run's index."""
    rows = {}
    inner: Box | None = None
    for box in outline.boxes:
        if box.tag == "table":
            if not (inner and box.holds(inner)):
                for row in _rows_if_data(box, outline):
                    rows.update(dict.fromkeys(range(row.start, row.end), row))
            inner = box
    return rows


def _rows_if_data(table: Box, outline: Outline) -> list[Box]:
    rows = [row for group in _boxes_in(table) for row in _boxes_in(group) if row.tag == "tr"]
    cells = [cell for row in rows for cell in _boxes_in(row)]
    if len(rows) < 2 or len(cells) < 1.5 * len(rows):
        return []
    longest = max(sum(run.size for run in outline.runs_in(cell)) for cell in cells)
    return rows if longest < (1500 if any(cell.tag == "th" for cell in cells) else 250) else []


def _boxes_in(box: Box) -> list[Box]:
    return [child for child in box.children if isinstance(child, Box)]
