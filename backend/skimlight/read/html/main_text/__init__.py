"""The trained choice of a page's main text and of its kind. backend/training/reader.py fits the models."""

from functools import cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from skimlight import models
from skimlight.document import Kind
from skimlight.read.html.dom.outline import HEADINGS, Line, Outline
from skimlight.read.html.main_text.features import Features, Values
from skimlight.read.html.metadata import Metadata
from skimlight.read.html.tables import Row

KINDS: tuple[Kind, ...] = ("thread", "listing", "documentation")
LIKELY = 0.45
"""For F1, the best cut-off is half of the F1 that is reached (Lipton and others, 2014)."""
_POSSIBLE = 0.03
_TITLING = frozenset({*HEADINGS, "dt", "summary"})


class Choice(NamedTuple):
    kind: Kind
    chances: list[float]
    """For each line of the outline, that it is main text."""


@cache
def ngram_weights() -> Values:
    with np.load(models.WEIGHTS / "reader_ngrams.npz") as file:
        return np.array(file["weights"], np.float32)


def choose(outline: Outline, metadata: Metadata) -> Choice:
    if not outline.lines:
        return Choice("article", [])
    features = Features(outline, metadata)
    table = features.table(ngram_weights())
    chances = models.load("reader_lines").chances(table)
    row = features.kind_row(table, chances)[None]
    kinds = [models.load(f"reader_{kind}").chances(row)[0] for kind in KINDS]
    return Choice(KINDS[np.argmax(kinds)] if max(kinds) > 0.5 else "article", chances.tolist())


def main_lines(outline: Outline, chances: list[float], rows: dict[int, Row]) -> list[Line]:
    """The likely lines, or else the likeliest, with the headings above them and the whole of their data tables."""
    cut_off = min(LIKELY, max(chances, default=0) / 2)
    kept = [chance > cut_off for chance in chances]
    for table in {row.table for row in rows.values() if row.is_header}:
        kept[table.start : table.end] = [any(kept[table.start : table.end])] * (table.end - table.start)
    first = kept.index(True) if any(kept) else len(kept)
    for line in reversed(outline.lines[first:-1]):
        if line.box.tag in _TITLING and any(kept[line.index + 1 : line.index + 3]):
            kept[line.index] |= chances[line.index] > _POSSIBLE
    return list(compress(outline.lines, kept))
