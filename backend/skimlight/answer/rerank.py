"""Has the answer model read the built-in ranker's best passages, and weighs the two opinions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from skimlight.answer.passages import heading_of
from skimlight.answer.search import Search
from skimlight.language.terms import Floats
from skimlight.models import Table, table_of

if TYPE_CHECKING:
    from skimlight.answer.model.cross_encoder import CrossEncoder

_TITLE_CHARACTERS = 80

Candidate = tuple[Search, int]
"""A page, and a passage's place in it."""


def shortlist_size(pages: int) -> int:
    return min(20 + 4 * pages, 48)


def read(encoder: "CrossEncoder", candidates: Sequence[Candidate]) -> Floats:
    """The model's scores. It is told a passage's heading, and its page's title only where that tells pages apart."""
    has_titles = len({search for search, _ in candidates}) > 1
    lines = []
    for search, place in candidates:
        passages = search.evidence.passages
        above = (passages[0].text[:_TITLE_CHARACTERS] if has_titles else None, heading_of(passages, place))
        lines.append("".join(f"{line.rstrip('.')}. " for line in above if line) + passages[place].text)
    return encoder.scores(candidates[0][0].evidence.query.text, lines)


def blend_table(candidates: Sequence[Candidate], built_in: Floats, by_model: Floats) -> Table:
    """A row for each candidate, from the two rankers' scores."""
    return table_of(len(candidates), [by_model, by_model - by_model.max(), built_in - built_in.max()])


def signs(best: Candidate, chance: float, by_model: Floats, score: float) -> Table:
    """One row of features that tell whether the best candidate, which the model gave `score`, answers the query."""
    search, place = best
    return np.hstack([table_of(1, [score, by_model.max(), by_model.mean(), np.log(chance)]), search.signs(place)])
