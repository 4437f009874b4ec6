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
_KIND_CUT_OFFS = np.array([0.4, 0.55, 0.45])
"""A thread must also have posts to be read as one. A listing gets no summary, so it takes more."""
_STORY_CUT_OFF, _OTHER_CUT_OFF = 0.48, 0.4
"""The best cut-off for F1 is half of the F1 that is reached (Lipton and others, 2014), which is higher on stories."""
_POSSIBLE = 0.03
_TITLING = frozenset({*HEADINGS, "dt", "summary"})


class Choice(NamedTuple):
    kind: Kind
    chances: list[float]
    """For each line of the outline, that it is main text."""
    cut_off: float
    """The chance from which a line is kept. It is lower on a page where no line is likely."""


@cache
def ngram_weights() -> Values:
    with np.load(models.WEIGHTS / "reader_ngrams.npz") as file:
        return np.array(file["weights"], np.float32)


def choose(outline: Outline, metadata: Metadata) -> Choice:
    if not outline.lines:
        return Choice("article", [], _OTHER_CUT_OFF)
    features = Features(outline, metadata)
    table = features.table(ngram_weights())
    chances = models.load("reader_lines").chances(table)
    row = features.kind_row(table, chances)[None]
    kinds = [models.load(f"reader_{kind}").chances(row)[0] for kind in KINDS]
    margins = kinds - _KIND_CUT_OFFS
    cut_off = _STORY_CUT_OFF if metadata.claims.story and not features.is_ranking else _OTHER_CUT_OFF
    kind: Kind = KINDS[margins.argmax()] if margins.max() > 0 else "article"
    return Choice(kind, features.evened(chances).tolist(), min(cut_off, chances.max() ** 2 / 2))


def main_lines(outline: Outline, chances: list[float], cut_off: float, rows: dict[int, Row]) -> list[Line]:
    """The lines above the cut-off, with the headings above them and the whole of their data tables."""
    kept = [chance > cut_off for chance in chances]
    for table in {row.table for row in rows.values() if row.is_header}:
        kept[table.start : table.end] = [any(kept[table.start : table.end])] * (table.end - table.start)
    first = kept.index(True) if any(kept) else len(kept)
    for line in reversed(outline.lines[first:-1]):
        if line.box.tag in _TITLING and any(kept[line.index + 1 : line.index + 3]):
            kept[line.index] |= chances[line.index] > _POSSIBLE
    return list(compress(outline.lines, kept))
