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


def fill(ranked: Iterable[int], sizes: Ints, goal: Goal) -> list[int]:
    """Takes sentences best first, until the goal is met as nearly as whole sentences allow."""
    chosen: list[int] = []
    used = 0
    for index in ranked:
        if goal.words and chosen and used + sizes[index] / 2 > goal.words:
            break
        chosen.append(index)
        used += sizes[index]
        if not goal.words and len(chosen) >= goal.sentences:
            break
    return sorted(chosen)
