"""What the model expects a person's summary of one text to hold."""

import numpy as np

from skimlight.language import Text
from skimlight.language.fitness import Fitness
from skimlight.language.terms import Floats
from skimlight.rank.auto.features import Features
from skimlight.rank.auto.model import Model
from skimlight.rank.protocol import Goal

PAIR_WEIGHT = 1.5
_OVERHEAD = 8
"""Words added to a sentence's size when its worth is taken per word, so that scraps do not win."""
_BLEND = 0.4
_PAIRS_IN_DRAFT = 0.5
_REUSE = 0.8
"""Times the square of a term's chance, how likely a summary is to use it once more."""


class Forecast:
    """Of a text with at least one word."""

    def __init__(self, text: Text, goal: Goal, fitness: Fitness, model: Model) -> None:
        self._features = features = Features(text, goal.words or 22 * goal.sentences, fitness)
        self._terms = model.terms.chances(features.of_terms())
        self._pairs = model.pairs.chances(features.of_pairs(self._terms))
        self.table = features.of_sentences(self._terms, self._pairs)
        by_words, by_pairs = features.overlap(self._terms, self._pairs)
        density = (by_words + PAIR_WEIGHT * by_pairs) / (text.terms.sizes + _OVERHEAD * (1 if goal.words else 2))
        self.worth: Floats = density ** (1 - _BLEND) * np.exp(model.sentences(self.table) / 2) ** _BLEND + 1e-6
        """Of each sentence on its own."""

    def shared(self, sentences: list[int]) -> float:
        """How many words and pairs these sentences together are expected to share with that summary."""
        terms, pairs = self._features.held_by(sentences)
        used, counts = np.unique(terms, return_counts=True)
        chances = self._terms[used]
        again = _REUSE * chances**2
        by_words = chances * (1 - again**counts) / (1 - again)
        return float(by_words.sum() + _PAIRS_IN_DRAFT * self._pairs[sorted(set(pairs.tolist()))].sum())
