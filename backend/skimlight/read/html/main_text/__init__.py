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
_KIND_CUT_OFFS = np.array([0.45, 0.65, 0.45])
"""A thread must also have posts to be read as one. A listing gets no summary, so it takes more."""
_STORY_F1 = 0.98
"""A story is one text, so what is in doubt beside it is seldom part of it."""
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
        return Choice("article", [], 0.5)
    features = Features(outline, metadata)
    table, brief = features.tables(ngram_weights())
    chances = models.load("reader_lines").chances(table)
    row = features.kind_row(brief, chances)[None]
    kinds = [models.load(f"reader_{kind}").chances(row)[0] for kind in KINDS]
    margins = kinds - _KIND_CUT_OFFS
    kind: Kind = KINDS[margins.argmax()] if margins.max() > 0 else "article"
    chances = features.evened(chances)
    is_story = metadata.claims.story and not features.is_ranking and kind == "article"
    f1 = _STORY_F1 if is_story else _expected_f1(chances, features.size)
    # In theory the best cut-off is half of the F1 that is reached (Lipton and others, 2014). Its square does better.
    return Choice(kind, chances.tolist(), float(min(f1, chances.max()) ** 2 / 2))


def _expected_f1(chances: Values, sizes: Values) -> float:
    """The best that any cut-off would reach, if the chances are right."""
    order = np.argsort(-chances)
    found = (chances * sizes)[order].cumsum()
    return float((2 * found / (sizes[order].cumsum() + found[-1])).max())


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
