"""The passages of all documents that answer the query, with which the overview opens."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from skimlight.answer.passages import Kind
from skimlight.answer.ranking import Found, Ranking
from skimlight.answer.summary import cite
from skimlight.digests.collection import Collection
from skimlight.digests.overview import Overview
from skimlight.digests.readability import OF_FRAGMENT, is_filler, readability
from skimlight.document import Sentence
from skimlight.language.terms import Bools
from skimlight.summary.length import Room

_CONSIDERED = 30
_MOST_ANSWERS = 3
_BREADTH = 0.003
"""For each word of the query, what serving the overview adds to a chance. A long query has no single answer."""
_LEAST_CHANCE = 0.02
"""For each word of the query. In a long overview, a less likely passage gives way to what the documents share."""
_IN_TITLES = 0.25
_ENOUGH_NEWS = 3.0  # the informativeness of a sentence's terms beside the query's. With less, it may only echo that.


class Answer(NamedTuple):
    sentence: Sentence
    row: int | None
    """None for what is no sentence, such as a table's row."""
    words: int


def is_subject(collection: Collection, ranking: Ranking) -> bool:
    """Whether the query only names what the documents are about, so that their main points answer it best."""
    asked = np.flatnonzero(collection.is_asked & ~collection.is_stop)
    is_in_titles = collection.title_counts[:, asked].sign().mean(axis=0) >= _IN_TITLES
    if ranking.query.asks:  # "best kayak" asks for a verdict, which is the main point of a page so titled
        return [kind.name for kind in ranking.query.types] == ["verdict"] and bool(is_in_titles.all())
    return bool(is_in_titles.all() or len(ranking.query.words) <= 1 + is_in_titles.any())


def titled_pages(collection: Collection) -> Bools:
    """For each document, whether it is a whole page with most of the query in its title."""
    asked = np.flatnonzero(collection.is_asked & ~collection.is_stop)
    is_page: Bools = np.array([not source.is_snippet for source in collection.sources])
    is_titled: Bools = 2 * collection.title_counts[:, asked].sign().sum(axis=1) > len(asked)
    return is_titled & is_page


def best_answers(collection: Collection, overview: Overview, ranking: Ranking, members: list[int]) -> list[Answer]:
    """The best answer, any that contradicts it, and then what is different. `members` are the ranked texts."""
    rows = {
        found: None if found.sentence < 0 else int(collection.starts[members[found.text]]) + found.sentence
        for found in ranking.best[:_CONSIDERED]
    }
    is_figure = np.array([term[0].isdigit() for term in collection.vocabulary])
    weights = np.where(is_figure, _ENOUGH_NEWS, collection.informativeness) * ~collection.is_asked
    news = np.clip(collection.sentence_counts.sign() @ weights / _ENOUGH_NEWS, 0.01, 1)

    def score(found: Found) -> float:
        if (row := rows[found]) is None:
            passage = ranking.searches[found.text].evidence.passages[found.place]
            if passage.kind in (Kind.ROW, Kind.FACT):
                return found.chance
            return 0 if is_filler(collection.sources[members[found.text]], passage.text) else found.chance * OF_FRAGMENT
        chance = found.chance + _BREADTH * len(ranking.query.words) * overview.scores[row]
        return round(float(chance * news[row] * readability(collection, row) ** 0.5), 9)

    scores = {found: value for found in rows if (value := score(found))}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    contrary = overview.agreement.rivals(lead) if ranked and (lead := rows[ranked[0]]) is not None else []
    first = [*ranked[:1], *[found for found in ranked if rows[found] in contrary][:1]]
    least = _LEAST_CHANCE * len(ranking.query.words) if overview.goal.sentences > _MOST_ANSWERS else 0
    ranked = first + [found for found in ranked if found not in first and found.chance >= least]

    room = Room(np.array([found.words for found in ranked]), overview.goal)
    answers: list[Answer] = []
    said: set[int] = set()
    for place, found in enumerate(ranked):
        if len(answers) < _MOST_ANSWERS and (row := rows[found]) not in said and room.holds([place]):
            room.take(place)
            said.update(() if row is None else overview.agreement.repeats(row))
            [sentence] = cite(ranking.searches[found.text], [found.place])
            document = collection.sources[members[found.text]].id
            answers.append(Answer(replace(sentence, document=document, best=not answers), row, found.words))
    return answers
