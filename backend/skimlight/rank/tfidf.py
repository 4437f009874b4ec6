"""A sentence scores the sum of its TF-IDF weights."""

from skimlight.language import Text
from skimlight.rank.protocol import Goal, best_first


def rank(text: Text, _goal: Goal) -> list[int]:
    return best_first(text.terms.tfidf.sum(axis=1))
