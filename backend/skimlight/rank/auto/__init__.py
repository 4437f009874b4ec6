"""The default method: a model of what people's summaries use, adjusted by what only a page can tell."""

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import Floats
from skimlight.rank.auto.features import Features
from skimlight.rank.auto.hints import hints
from skimlight.rank.auto.model import Model, load
from skimlight.rank.auto.opening import TOP, introduction
from skimlight.rank.protocol import Goal, best_first

PAIR_WEIGHT = 1.5
_OVERHEAD = 8
"""Words added to a sentence's size when its worth is taken per word, so that scraps do not win."""
_BLEND = 0.4
_OPENING_LEAD = 1.5


def scores(text: Text, goal: Goal, model: Model | None = None) -> Floats:
    """Each sentence's worth on its own, from 0 to 1."""
    sizes = text.terms.sizes
    if not sizes.any():
        return np.ones(len(sizes))
    model = model or load()
    features = Features(text, goal.words or 22 * goal.sentences)
    term_chances = model.terms.chances(features.of_terms())
    pair_chances = model.pairs.chances(features.of_pairs(term_chances))
    table = features.of_sentences(term_chances, pair_chances)
    by_words, by_pairs = features.overlap(term_chances, pair_chances)
    expected = (by_words + PAIR_WEIGHT * by_pairs) / (sizes + (_OVERHEAD if goal.words else 2 * _OVERHEAD))
    worth: Floats = expected ** (1 - _BLEND) * np.exp(model.sentences(table) / 2) ** _BLEND + 1e-6
    worth *= hints(text, worth, goal)
    if text.page.kind != "thread" and (goal.style == "indicative" or goal.sentences > 2):
        first = introduction(text, model.opening.chances(table[:TOP]), worth, goal.sentences)
        if first is not None:
            worth[first] = _OPENING_LEAD * worth.max()
    return worth / float(worth.max())


def rank(text: Text, goal: Goal) -> list[int]:
    return best_first(scores(text, goal))
