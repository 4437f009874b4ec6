"""The lengths that a summary can be asked for, and the one way of filling them."""

import math
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from skimlight.document import Record, Style
from skimlight.language.terms import Ints
from skimlight.rank.protocol import Goal

LengthName = Literal["headline", "very-brief", "brief", "long"]
_NAMED_SENTENCES = {"headline": 1, "very-brief": 2, "brief": 3}
PATIENCE = 60
"""How many sentences may prove too long before the search for one that fits is given up."""


class Amount(Record, frozen=True):
    """A length in exactly one unit."""

    sentences: Annotated[int, Meta(ge=1)] | None = None
    words: Annotated[int, Meta(ge=1)] | None = None
    percent: Annotated[float, Meta(gt=0, le=100)] | None = None

    def __post_init__(self) -> None:
        if [self.sentences, self.words, self.percent].count(None) != 2:
            raise ValueError("Give exactly one of `sentences`, `words` and `percent`")


Length = LengthName | Amount


def goal_for(length: Length, sizes: Ints, style: Style = "indicative") -> Goal:
    """What the length comes to for a text whose sentences have these sizes."""
    count, total = len(sizes), int(sizes.sum())
    if isinstance(length, str):
        wanted = _NAMED_SENTENCES.get(length) or min(max(round(math.sqrt(count)), 5), 30)
        return Goal(min(wanted, count), style=style)
    if length.sentences:
        return Goal(min(length.sentences, count), style=style)
    words = length.words or max(1, round(total * (length.percent or 0) / 100))
    if words >= total:
        return Goal(count, style=style)
    return Goal(max(1, round(count * words / total)), words, style)


class Room:
    """What is left of a length as sentences are taken."""

    def __init__(self, sizes: Ints, goal: Goal) -> None:
        self.taken: set[int] = set()
        self._costs: list[int] = sizes.tolist() if goal.words else [1] * len(sizes)
        self._left = goal.words or goal.sentences
        self._slack = min(0.2 * goal.words, 15) if goal.words else 0

    @property
    def is_full(self) -> bool:
        return self._left <= self._slack / 2

    @property
    def is_short(self) -> bool:
        """Whether the length is missed by so much that a poor sentence is better than none."""
        return self._left > 1.5 * self._slack

    def holds(self, passage: Iterable[int]) -> bool:
        """Whether taking these sentences comes nearer to the length, without going far past it."""
        excess = sum(self._costs[index] for index in passage) - self._left
        return excess <= self._slack and excess < self._left

    def nearest(self, candidates: list[int]) -> list[int]:
        """Of sentences that are all too long, the shortest, if that is nearer to the length than none."""
        shortest = sorted(candidates, key=self._costs.__getitem__)[:1]
        return [index for index in shortest if not self.taken or self._costs[index] < 2 * self._left]

    def take(self, index: int) -> None:
        self.taken.add(index)
        self._left -= self._costs[index]


def fill(ranked: Iterable[int], sizes: Ints, goal: Goal) -> list[int]:
    """Takes sentences best first, until the goal is met as nearly as whole sentences allow."""
    room = Room(sizes, goal)
    passed_over: list[int] = []
    for index in ranked:
        if room.holds([index]):
            room.take(index)
        else:
            passed_over.append(index)
        if room.is_full or (passed_over and not room.is_short) or len(passed_over) > PATIENCE:
            break
    return sorted([*room.taken, *(room.nearest(passed_over) if room.is_short else [])])
