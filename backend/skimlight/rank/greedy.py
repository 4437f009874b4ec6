"""The loop of the methods that take the best sentence and then score the others anew."""

from collections.abc import Callable, Iterator

import numpy as np

from skimlight.language.terms import Floats, Ints
from skimlight.rank.protocol import best_first

_ONE_AT_A_TIME = 100


def greedily(scores: Floats, scores_after: Callable[[Ints], Floats]) -> Iterator[int]:
    """Every index once, best first. `scores_after` is told what was just taken, and gives the new scores.

    Scoring reads the whole text. So past the first hundred picks each round takes a tenth as many
    as all before it, which ranks a whole book in under two hundred rounds.
    """
    left = np.arange(len(scores))
    while len(left):
        taken = len(scores) - len(left)
        places = _best(scores[left], 1 if taken < _ONE_AT_A_TIME else taken // 10)
        picks, left = left[places], np.delete(left, places)
        yield from picks.tolist()
        scores = scores_after(picks)


def _best(scores: Floats, count: int) -> list[int]:
    """The start of `best_first`, without sorting the rest."""
    rounded, count = scores.round(9), min(count, len(scores))
    if count == 1:
        return [int(rounded.argmax())]
    places = np.flatnonzero(rounded >= np.partition(rounded, -count)[-count])
    return list(places[best_first(scores[places])[:count]].tolist())
