"""The built-in ranker: scores each passage of a page, each page among several, and whether to doubt the best."""

from collections.abc import Sequence

import numpy as np

from skimlight import models
from skimlight.answer.evidence import Evidence, rarity_of
from skimlight.answer.features import passage_table
from skimlight.answer.matching import CLEAR_MATCH
from skimlight.answer.passages import NONE
from skimlight.answer.query import FIGURE_TYPES
from skimlight.language.terms import Floats
from skimlight.models import Model, Table, table_of

UNSHOWN = -1000.0
"""The score of what is only context."""


def log_shares(scores: Floats) -> Floats:
    """The logarithm of the softmax."""
    shares: Floats = scores - np.logaddexp.reduce(scores)
    return shares


def doubts(model: str, signs: Table) -> bool:
    return bool(models.load(model).scores(signs)[0] < 0)


class Search:
    """One page's passages, scored for a query. The answer model may then reorder them and change the verdicts."""

    def __init__(self, evidence: Evidence, model: Model | None = None) -> None:
        self.evidence = evidence
        self.raw_scores = np.where(
            evidence.is_shown, (model or models.load("passages")).scores(passage_table(evidence)), UNSHOWN
        )
        self.scores = log_shares(self.raw_scores)
        """For each passage, the logarithm of its chance of being the page's best answer."""
        has_figure = any(counts.any() for name, counts in evidence.of_types.items() if name in FIGURE_TYPES)
        has_related = evidence.matches.related[:, 1:].any()
        self.found = bool(evidence.matching.any() or (evidence.is_shown.any() and (has_related or has_figure)))
        """Whether anything on the page bears on the query."""
        self.model_doubts: bool | None = None

    @property
    def is_unsure(self) -> bool:
        if self.evidence.query.is_keyword and self.evidence.matching.any():
            return False
        if self.model_doubts is not None:
            return self.model_doubts
        signs = self.signs(int(self.scores.argmax()))
        return self.evidence.query.is_keyword or doubts("doubt", signs)

    @property
    def sentence_scores(self) -> Floats:
        """For each of the text's sentences. One that serves as a heading has the lowest score."""
        indices, shown = self.evidence.sentences, self.evidence.is_shown
        scores = np.full(len(self.evidence.text.sentences), self.scores[shown].min(initial=0))
        scores[indices[shown & (indices != NONE)]] = self.scores[shown & (indices != NONE)]
        return scores

    def signs(self, place: int) -> Table:
        """One row of features that tell whether the page answers the query at all, given its best passage."""
        evidence, matches = self.evidence, self.evidence.matches
        on_page = matches.likeness.max(axis=1)
        is_new = ~evidence.is_stop & ~evidence.in_title
        lacking = np.maximum(0, 1 - on_page - matches.related.max(axis=1) / 2) * is_new
        near = evidence.in_context[:, place]
        figures = [counts[place] > 0 for name, counts in evidence.of_types.items() if name in FIGURE_TYPES]
        signs = [
            self.raw_scores[place],
            self.scores[place],
            np.log(len(self.scores)),
            *(
                value
                for words in (is_new & evidence.is_common, is_new & ~evidence.is_common)
                for value in (lacking @ words, near @ words, (1 - near) @ words, words.sum())
            ),
            near @ (evidence.rarity * is_new) / (evidence.rarity @ is_new + 1),
            lacking.sum() / (is_new.sum() or 1),
            (is_new & evidence.is_name & (on_page < CLEAR_MATCH)).any(),
            (on_page >= CLEAR_MATCH) @ (1 - evidence.is_stop) / max(1, (~evidence.is_stop).sum()),
            np.log1p(evidence.pairs[place]),
            any(figures),
            not all(figures),
            matches.terms.language != "en",
        ]
        return np.array([signs], np.float32)


def page_table(searches: Sequence[Search]) -> Table:
    """A row for each page, on how well it matches the query beside the others."""
    counts, in_title, is_stop = np.array([_by_query_word(search.evidence) for search in searches]).swapaxes(0, 1)
    sizes = np.array([search.evidence.terms.sizes.sum() + 1 for search in searches])
    held = np.minimum(counts, 1)
    telling = 1 - is_stop.max(axis=0)
    rare = telling * rarity_of(held.sum(axis=0), len(searches))
    often = counts / (counts + 0.5 + sizes[:, None] / 1000)
    columns = [
        values @ weights / (weights.sum() + 0.5) for values in (held, often, in_title) for weights in (telling, rare)
    ]
    columns += [
        np.array([search.raw_scores.max(initial=-10) for search in searches]),
        np.array([np.logaddexp.reduce(search.raw_scores, initial=-10) for search in searches]),
        np.log1p([search.evidence.pairs.max() for search in searches]),
        np.log1p([search.evidence.pairs[0] for search in searches]),
        np.log1p([np.count_nonzero(search.evidence.pairs) for search in searches]),
        np.log(sizes),
    ]
    return table_of(len(searches), [column - column.max() for column in columns])


def _by_query_word(evidence: Evidence) -> Floats:
    """In how many passages each word is, whether in the title, and whether it is a stop word in the page's language."""
    rows = list(map(list(evidence.matches.hits).index, evidence.matches.keys))
    likeness = evidence.matches.likeness
    return np.array([(likeness * (likeness >= CLEAR_MATCH)).sum(axis=1), evidence.in_title, evidence.is_stop])[:, rows]
