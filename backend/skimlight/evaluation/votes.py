"""Measures against the sentences that people picked."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np
from scipy.stats import kendalltau, spearmanr

from skimlight.evaluation.corpus import Vote
from skimlight.evaluation.places import letters, locate, overlap
from skimlight.evaluation.results import Scores
from skimlight.evaluation.rouge import Overlap
from skimlight.language.terms import Floats, Terms
from skimlight.read.tidy import tidy

_MAJORITY = 0.5


class Votes:
    """People's sentences and scores. The product may split the text elsewhere, so sentences meet by overlap."""

    def __init__(self, votes: Sequence[Vote], language: str) -> None:
        parts = [letters(vote.text) for vote in votes]
        self._letters, self._edges = "".join(parts), [0, *accumulate(map(len, parts))]
        self._utility = np.array([vote.score for vote in votes])
        self._unit = Terms([tidy(vote.text) for vote in votes], language).unit
        # Where no sentence has a majority, those with most votes are the people's choice.
        self._picked = (self._utility >= min(_MAJORITY, self._utility.max())) & (self._utility > 0)

    def agreement(self, sentences: Sequence[str]) -> Scores:
        """A sentence that is not among the people's counts as one that nobody picked."""
        matches = self._matches(sentences)
        chosen = sorted({number for numbers in matches for number in numbers})
        if not self._picked.any():
            return {}
        size = len(chosen) + matches.count([])
        picks = Overlap.of(int(self._picked[chosen].sum()), size, int(self._picked.sum()))
        earned = self._earned(chosen, len(chosen))
        best = max(earned, self._earned(range(len(self._utility)), size))
        return {
            "sentence-precision": picks.precision,
            "sentence-recall": picks.recall,
            "sentence-f": picks.f,
            "relative-utility": earned / (best or 1),
        }

    def correlation(self, sentences: Sequence[str], ranking: Iterable[int]) -> Scores:
        """Rank correlations with people's scores. There are none where either side ranks all sentences alike."""
        matches = self._matches(sentences)
        ranks = np.zeros(len(self._utility))
        for place, index in enumerate(ranking):
            ranks[matches[index]] = np.maximum(ranks[matches[index]], len(sentences) - place)
        if not (np.ptp(ranks) and np.ptp(self._utility)):
            return {}
        return {
            "spearman": float(spearmanr(ranks, self._utility).statistic),
            "kendall": float(kendalltau(ranks, self._utility).statistic),
        }

    def _matches(self, sentences: Sequence[str]) -> list[list[int]]:
        """For each sentence, the people's sentences with which it shares over half of the shorter."""
        edges, matches = self._edges, []
        for span in locate(sentences, self._letters):
            start, end = span or (0, 0)
            touched = range(bisect_right(edges, start) - 1, bisect_left(edges, end))
            theirs = {number: (edges[number], edges[number + 1]) for number in touched}
            matches.append(
                [n for n, (a, b) in theirs.items() if 2 * overlap((a, b), (start, end)) > min(b - a, end - start)]
            )
        return matches

    def _earned(self, candidates: Sequence[int], count: int) -> float:
        """The utility of the best `count` candidates, taken greedily. Each loses its likeness to those before it."""
        utility, unit = self._utility[list(candidates)], self._unit[np.array(candidates, np.intp)]
        novelty: Floats = np.ones(len(utility))
        total = 0.0
        for _ in range(min(count, len(utility))):
            best = int((utility * novelty).argmax())
            total += float(utility[best] * novelty[best])
            novelty = np.clip(1 - unit @ unit[[best]].toarray()[0], 0, novelty)
            novelty[best] = 0
        return total
