"""A summary in the making, which takes only what is new and reads well."""

import heapq
from collections.abc import Iterable

import numpy as np

from skimlight.language import Text
from skimlight.language.fitness import Fitness
from skimlight.language.terms import Floats
from skimlight.rank.protocol import Goal
from skimlight.summary.length import PATIENCE, Room
from skimlight.summary.novelty import Said
from skimlight.summary.sections import Parts

_OUT_OF_CONTEXT = 0.75
_MOST_REVISITS = 4  # of one candidate, which keeps a long summary linear
_VERY_LONG = 300  # sentences, among which no single choice matters enough for more than one revisit


class Draft:
    def __init__(self, text: Text, goal: Goal, fitness: Fitness, parts: Parts) -> None:
        self.room = Room(text.terms.sizes, goal)
        self._sentences, self._fitness, self._parts = text.sentences, fitness, parts
        self._revisits = _MOST_REVISITS if goal.sentences < _VERY_LONG else 1
        self._said = Said(text.terms)
        self._wordings: set[str] = set()
        self._taken_from = [0] * len(parts.crowding)

    def take(self, passage: Iterable[int]) -> None:
        for index in filter(self.is_unsaid, passage):
            self.room.take(index)
            self._said.add(index)
            self._wordings.add(self._sentences[index])
            self._taken_from[self._parts.numbers[index]] += 1

    def is_unsaid(self, index: int) -> bool:
        return self._sentences[index] not in self._wordings

    def is_new(self, index: int) -> bool:
        return self.is_unsaid(index) and not self._said.repeats(index)

    def grow(self, worth: Floats) -> None:
        """Takes passages greedily. Values mostly fall as the summary grows, so only the best is worked out anew."""
        bounds: list[float] = np.round(worth, 9).tolist()
        queue = [(-value, index, 0) for index, value in enumerate(bounds) if value > 0]
        heapq.heapify(queue)
        too_long = 0
        while queue and not self.room.is_full and too_long < PATIENCE:
            _, index, visits = heapq.heappop(queue)
            if not self.room.holds([index]):
                too_long += 1
                continue
            alone = self._value([index], bounds)
            if queue and alone < -queue[0][0] and visits < self._revisits:  # before the dearer look at its wording
                heapq.heappush(queue, (-alone, index, visits + 1))
                continue
            passage = [other for other in self._fitness.passage(index) or () if other not in self.room.taken]
            if index not in passage or not self.room.holds(passage):
                continue
            value = alone if len(passage) == 1 else self._value(passage, bounds)
            if (start := passage[0]) and start - 1 not in self.room.taken and self._fitness.echoes(start):
                value *= _OUT_OF_CONTEXT
            if queue and value < -queue[0][0] and visits < self._revisits:
                heapq.heappush(queue, (-value, index, visits + 1))
            elif all(map(self.is_new, passage)):
                self.take(passage)
                after = passage[-1] + 1
                if after < len(bounds) and bounds[after] > 0:  # it may have been waiting for this one
                    heapq.heappush(queue, (-bounds[after], after, 0))

    def _value(self, passage: list[int], worth: list[float]) -> float:
        fresh = sum(worth[index] * self._said.freshness(index) for index in passage) / len(passage)
        part = self._parts.numbers[passage[0]]
        return fresh / (1 + self._parts.crowding[part] * (self._taken_from[part] + len(passage) - 1))
