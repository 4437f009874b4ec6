"""Chooses the sentences that cover the most weight of concepts within a length (Gillick and Favre, 2009)."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, islice, tee

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from skimlight.language.terms import Floats, Ints
from skimlight.rank.greedy import greedily
from skimlight.rank.protocol import Goal
from skimlight.summary.length import fill

_SEARCHED_UP_TO = 20  # sentences; in a longer summary no single choice matters much
_PAIRS_UP_TO = 6
COMPARED_UP_TO = 200  # sentences, which keeps a very long summary linear
_ROUNDS = 3
_OVERRUN = 0.05
# Counted in sentences, a long one would always win. It is charged for the words that it has over a usual one.
_USUAL_WORDS, _LENGTH_CHARGE = 20, 0.6


class Coverage:
    """Candidates are the rows of `concepts`, each of whose columns counts once."""

    def __init__(
        self, concepts: csr_array, weights: Floats, sizes: Ints, quality: Floats, repeats_of: Callable[[int], Ints]
    ) -> None:
        """`quality`, from 0 to 1, is the share of its gain with which a candidate is credited."""
        self._concepts, self._weights, self._sizes, self._quality = concepts, weights, sizes, quality
        self._repeats_of = cache(repeats_of)

    def best(self, goal: Goal) -> list[int]:
        """The chosen rows, the most valuable first."""
        costs = (
            np.maximum(self._sizes, 1) if goal.words else np.maximum(self._sizes / _USUAL_WORDS, 1) ** _LENGTH_CHARGE
        )
        ranked, replay = tee(self._ranked(self._quality / costs))
        chosen = set(fill(ranked, self._sizes, goal))
        greedy = list(islice((row for row in replay if row in chosen), len(chosen)))
        return self._improved(greedy, goal.words) if goal.words and len(greedy) <= _SEARCHED_UP_TO else greedy

    def _ranked(self, credit: Floats) -> Iterator[int]:
        """Greedily, and without the candidates that add nothing."""
        left, is_said, taken = self._weights.copy(), np.zeros(len(credit), np.bool_), 0

        def gains(_: object = None) -> Floats:
            return np.asarray(credit * (self._concepts @ left))

        for row in greedily(gains(), gains):
            concepts = _columns(self._concepts, row)
            if not taken or (left[concepts].any() and not is_said[row]):
                yield row
                left[concepts], taken = 0, taken + 1
                if taken <= COMPARED_UP_TO:
                    is_said[self._repeats_of(row)] = True

    def _improved(self, chosen: list[int], words: int) -> list[int]:
        """Takes out one or two sentences and fills their room anew, for as long as that covers more."""
        limit = words * (1 + _OVERRUN)
        start = chosen if self._sizes[chosen].sum() <= limit else chosen[:-1]
        best = self._filled(start, limit, [])
        value = self._value(best)
        for _ in range(_ROUNDS):
            before = best
            for size in (1, 2) if len(best) <= _PAIRS_UP_TO else (1,):
                for dropped in combinations(before, size):
                    trial = self._filled([row for row in best if row not in dropped], limit, list(dropped))
                    if (trial_value := self._value(trial)) > value + 1e-9:
                        best, value = trial, trial_value
            if best is before:
                break
        misses = [abs(int(self._sizes[rows].sum()) - words) for rows in (best, chosen)]
        return best if best and misses[0] <= max(misses[1], 2 * _OVERRUN * words) else chosen

    def _filled(self, kept: list[int], limit: float, barred: list[int]) -> list[int]:
        left, credit, chosen = self._weights.copy(), self._quality.copy(), []
        credit[barred] = 0
        room = limit
        while True:
            for row in kept:
                left[_columns(self._concepts, row)] = 0
                credit[self._repeats_of(row)] = 0
                room -= self._sizes[row]
                chosen.append(row)
            # A sentence that leaves too little room for another pays for that room too.
            costs = np.where(room - self._sizes < _USUAL_WORDS / 2, room, self._sizes)
            gains = np.round(credit * (self._concepts @ left) * (self._sizes <= room) / np.maximum(costs, 1), 9)
            if not gains.max() > 0:
                return chosen
            kept = [int(gains.argmax())]

    def _value(self, chosen: list[int]) -> float:
        credited = np.zeros(len(self._weights))
        for row in sorted(chosen, key=self._quality.__getitem__):
            credited[_columns(self._concepts, row)] = self._quality[row]
        return float(credited @ self._weights)


def _columns(matrix: csr_array, row: int) -> NDArray[np.integer]:
    return matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]]
