"""The default method."""

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import Floats
from skimlight.rank.protocol import Goal, best_first


def scores(text: Text, _goal: Goal) -> Floats:
    """Each sentence's worth on its own, from 0 to 1: by centrality, position and the title."""
    unit = text.terms.unit
    centrality = unit @ unit.sum(axis=0)
    title = np.zeros(unit.shape[1])
    title[text.terms.lookup(text.page.title)] = 1
    position = 1 / np.sqrt(1 + np.arange(unit.shape[0]))
    worth: Floats = centrality / max(centrality.max(initial=0), 1e-9) + position + np.minimum(unit @ title, 1)
    return worth / 3


def rank(text: Text, goal: Goal) -> list[int]:
    return best_first(scores(text, goal))
