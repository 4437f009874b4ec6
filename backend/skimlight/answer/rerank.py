"""Has the answer model read the built-in ranker's best passages, and weighs the two opinions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from skimlight.answer.passages import heading_of
from skimlight.answer.search import Search
from skimlight.language.terms import Floats
from skimlight.models import Table, table_of
from skimlight.rank.protocol import best_first

if TYPE_CHECKING:
    from skimlight.answer.model.cross_encoder import CrossEncoder

_TITLE_CHARACTERS = 80
_CONTEXT_BYTES = 280  # about 65 tokens in any script, which leaves the model room for the passage
_FINALISTS = 4
_CLEAR_LEAD = 6.0  # in the sum of both rankers' log-odds

Candidate = tuple[Search, int]
"""A page, and a passage's place in it."""


def shortlist_size(pages: int) -> int:
    return min(16 + 4 * pages, 48)


def read(encoder: CrossEncoder, candidates: Sequence[Candidate], built_in: Floats) -> Table:
    """A row for each candidate, whose first column is the model's score.

    Where the best few are close, the model reads each again after the passage before it, which may name its subject.
    """
    query = candidates[0][0].evidence.query.text
    has_titles = len({search for search, _ in candidates}) > 1
    alone = encoder.scores(query, [_line(candidate, has_titles) for candidate in candidates])
    both = alone + built_in
    finalists = [number for number in best_first(both)[:_FINALISTS] if both[number] > both.max() - _CLEAR_LEAD]

    second = np.zeros((4, len(candidates)))
    if len(finalists) > 1:
        again = encoder.scores(query, [_line(candidates[number], has_titles, True) for number in finalists])
        scores = dict(zip(candidates, alone, strict=True))
        before = [scores.get((search, place - 1), alone.min()) for search, place in candidates]
        over_either = again - np.maximum(alone, before)[finalists]
        second[:, finalists] = np.ones_like(again), again - again.max(), again - alone[finalists], over_either
    return table_of(len(candidates), [alone, alone - alone.max(), built_in - built_in.max(), *second])


def _line(candidate: Candidate, has_title: bool, has_context: bool = False) -> str:
    """The passage after its heading. The title helps only where it tells pages apart."""
    search, place = candidate
    passages = search.evidence.passages
    above = (
        passages[0].text[:_TITLE_CHARACTERS] if has_title else None,
        heading_of(passages, place),
        passages[place - 1].text.encode()[:_CONTEXT_BYTES].decode(errors="ignore") if has_context else None,
    )
    return "".join(f"{line.rstrip('.。')}. " for line in dict.fromkeys(above) if line) + passages[place].text


def signs(candidates: Sequence[Candidate], table: Table, chances: Floats) -> Table:
    """One row of features that tell whether the likeliest candidate answers the query. `table` is from `read`."""
    best, scores = int(chances.argmax()), table[:, 0]
    search, place = candidates[best]
    of_model = [scores[best], scores.max(), np.sort(scores)[-5:].mean(), np.log(chances[best])]
    return np.hstack([table_of(1, of_model), search.signs(place)])
