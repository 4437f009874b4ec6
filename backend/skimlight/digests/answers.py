"""The passages of all documents that answer the query, with which the overview opens."""

import numpy as np

from skimlight.answer.ranking import Found, Ranking
from skimlight.digests.collection import Collection
from skimlight.digests.overview import Overview
from skimlight.digests.readability import readability
from skimlight.summary.length import Room

_CONSIDERED = 30
_MOST_ANSWERS = 3
_BREADTH = 0.005
"""For each word of the query, what serving the overview adds to a chance. A long query has no single answer."""
_LIKELY = 0.15  # a chance. In a long overview, a less likely passage gives way to what the documents share.
_IN_TITLES = 0.25
_ENOUGH_NEWS = 4.0  # the informativeness of a sentence's terms beside the query's. With less, it may only echo that.


def is_subject(collection: Collection, ranking: Ranking) -> bool:
    """Whether the query only names what the documents are about, so that their main points answer it."""
    asked = np.flatnonzero(collection.is_asked & ~collection.is_stop)
    in_titles = collection.title_counts[:, asked].sign().mean(axis=0) >= _IN_TITLES
    return not ranking.query.asks and bool(len(ranking.query.words) == 1 or in_titles.all())


def best_answers(
    collection: Collection, overview: Overview, ranking: Ranking, members: list[int]
) -> dict[Found, int | None]:
    """The best answer, any that contradicts it, and then what is different, each with its row if it is a sentence.

    `members` are the texts that were ranked.
    """
    goal, agreement, breadth = overview.goal, overview.agreement, _BREADTH * len(ranking.query.words)
    rows = {
        found: None if found.sentence < 0 else int(collection.starts[members[found.text]]) + found.sentence
        for found in ranking.best[:_CONSIDERED]
    }

    is_figure = np.array([term[0].isdigit() for term in collection.vocabulary])
    weights = np.where(is_figure, _ENOUGH_NEWS / 2, collection.informativeness) * ~collection.is_asked
    news = np.clip(collection.sentence_counts.sign() @ weights / _ENOUGH_NEWS, 0.01, 1)

    def score(found: Found) -> float:
        if (row := rows[found]) is None:
            return found.chance
        return float((found.chance + breadth * overview.scores[row]) * readability(collection, row) ** 0.5 * news[row])

    scores = {found: value for found in rows if (value := round(score(found), 9))}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    lead = rows[ranked[0]] if ranked else None
    rivals = [found for found in ranked if rows[found] in agreement.rivals(lead)][:1] if lead is not None else []
    ranked = list(dict.fromkeys([*ranked[:1], *rivals, *ranked]))

    room, is_long = Room(np.array([found.words for found in ranked]), goal), goal.sentences > _MOST_ANSWERS
    chosen: dict[Found, int | None] = {}
    said: set[int] = set()
    for place, found in enumerate(ranked):
        is_wanted = not (is_long and chosen) or found.chance >= _LIKELY or found in rivals
        if is_wanted and len(chosen) < _MOST_ANSWERS and rows[found] not in said and room.holds([place]):
            room.take(place)
            chosen[found] = row = rows[found]
            said.update(() if row is None else agreement.repeats(row))
    return chosen
