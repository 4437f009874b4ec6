"""Tells prose by its text, where it is set as a table or a heading, from which no summary is taken."""

from collections.abc import Sequence

from skimlight.language.endings import ends_sentence
from skimlight.read.lines import columns


def is_prose(cells: Sequence[str]) -> bool:
    """Whether most of a table row's text is in cells that hold a sentence or a passage."""
    widths = [columns(cell) for cell in cells]
    told = (width for cell, width in zip(cells, widths, strict=True) if width >= (40 if ends_sentence(cell) else 120))
    return sum(told) * 2 > sum(widths)


def is_label(cell: str) -> bool:
    """Whether a cell next to prose only names or numbers it."""
    return columns(cell) < 40 and not ends_sentence(cell)


def is_heading_like(text: str) -> bool:
    """Contracts, for one, give whole clauses a heading's style in order to number them."""
    is_statement = ends_sentence(text) and not text.endswith(("?", "？", "؟"))
    return columns(text) < 60 if is_statement else columns(text) <= 200
