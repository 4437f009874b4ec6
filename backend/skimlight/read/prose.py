"""Tells prose by its text, where it is set as a table, a heading or code, from which no summary is taken."""

from collections.abc import Sequence

from skimlight.document import Block
from skimlight.language.endings import ends_sentence
from skimlight.read.lines import columns
from skimlight.read.plain import read_plain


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


def with_typed_prose(blocks: Sequence[Block], however_short: bool = False) -> list[Block]:
    """Reads preformatted text as prose where it is most of the text and no code, as in a mail archive.

    With `however_short`, so is any other that is mostly sentences.
    """
    total = sum(len(block.text) for block in blocks)
    found: list[Block] = []
    for block in blocks:
        sample = block.text[:20_000] if block.role == "code" and len(block.text) * 3 >= total * 2 else ""
        is_typed = sample and sum(map(sample.count, "{}=;_$")) < len(sample) / 100
        parts = read_plain(block.text).blocks if is_typed or (however_short and block.role == "code") else ()
        # A selection may end in the mark of its cut.
        told = parts and sum(len(part.text) for part in parts if ends_sentence(part.text.rstrip("\ufdd1")))
        found += parts if is_typed or (told and told * 2 > len(block.text)) else [block]
    return found
