"""Ranks the passages of one or more texts for a query, on one scale."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from skimlight import models
from skimlight.answer import rerank
from skimlight.answer.evidence import Evidence
from skimlight.answer.model import DamagedModelError, loaded
from skimlight.answer.passages import heading_of
from skimlight.answer.query import Query
from skimlight.answer.search import Search, doubts, log_shares, page_table
from skimlight.document import Notice
from skimlight.language import Text
from skimlight.language.terms import Floats
from skimlight.rank.protocol import best_first

if TYPE_CHECKING:
    from skimlight.answer.model.cross_encoder import CrossEncoder

UNSURE = Notice("unsure", "These are the nearest passages, but they may not answer the question.")
_MOST_FOUND = 200


class Found(NamedTuple):
    text: int
    place: int
    """Among the text's passages."""
    sentence: int
    """Its index among the text's sentences, or -1 for a table's row, a heading or a card's fact."""
    words: int
    chance: float
    """Of being the best answer in all the texts."""


class Ranking(NamedTuple):
    query: Query
    searches: list[Search]
    """One for each text."""
    best: list[Found]
    """The best passages first. Empty where nothing bears on the query."""
    damage: tuple[Notice, ...] = ()
    """Says so, if the answer model could not be used."""

    @property
    def is_unsure(self) -> bool:
        return bool(self.best) and self.searches[self.best[0].text].is_unsure

    @property
    def notices(self) -> tuple[Notice, ...]:
        return (UNSURE, *self.damage) if self.is_unsure else self.damage


def rank_passages(texts: Sequence[Text], query: str, use_model: bool = True) -> Ranking:
    """By the built-in ranker, and then by the answer model if it is installed. There must be at least one text."""
    asked = Query(query)
    searches = [Search(Evidence(text, asked)) for text in texts]
    of_pages = log_shares(models.load("pages").scores(page_table(searches))) if len(texts) > 1 else np.zeros(1)
    best = best_passages(searches, of_pages)
    damage: tuple[Notice, ...] = ()
    try:
        if use_model and best and asked.words and (encoder := loaded.get()):
            size = rerank.shortlist_size(len(texts))
            best[:size] = _reranked(encoder, searches, best[:size])
    except DamagedModelError as error:
        damage = (Notice(error.code, error.detail),)
    return Ranking(asked, searches, [found for found in best if searches[found.text].found], damage)


def best_passages(searches: Sequence[Search], of_pages: Floats) -> list[Found]:
    """The built-in ranker's best, without exact repeats. `of_pages` is the logarithm of each page's chance."""
    places = [np.flatnonzero(search.evidence.is_shown) for search in searches]
    owners = np.repeat(np.arange(len(searches)), list(map(len, places)))
    scores = of_pages[owners] + np.concatenate(
        [search.scores[own] for search, own in zip(searches, places, strict=True)]
    )
    best: dict[tuple[str | None, str], Found] = {}
    order = best_first(scores)[:_MOST_FOUND]
    for owner, place, chance in zip(
        owners[order].tolist(), np.concatenate(places)[order].tolist(), np.exp(scores[order]).tolist(), strict=True
    ):
        evidence = searches[owner].evidence
        passage, words = evidence.passages[place], int(evidence.terms.sizes[place])
        best.setdefault(
            (heading_of(evidence.passages, place), passage.text), Found(owner, place, passage.sentence, words, chance)
        )
    return list(best.values())


def _reranked(encoder: CrossEncoder, searches: Sequence[Search], shortlist: list[Found]) -> list[Found]:
    """The shortlist in its new order, which the searches take over too."""
    candidates = [(searches[found.text], found.place) for found in shortlist]
    before = np.array([found.chance for found in shortlist])
    table = rerank.read(encoder, candidates, np.log(before))
    chances = np.exp(log_shares(models.load("blend").scores(table)))
    order = best_first(chances)

    top, _ = candidates[order[0]]
    top.model_doubts = doubts("model_doubt", rerank.signs(candidates, table, chances))
    top.found |= top.evidence.query.asks or not top.model_doubts
    for search in {search for search, _ in candidates}:
        places = [candidates[number][1] for number in order if candidates[number][0] is search]
        search.scores[places] = np.sort(search.scores[places])[::-1]
    return [shortlist[number]._replace(chance=float(chances[number] * before.sum())) for number in order]
