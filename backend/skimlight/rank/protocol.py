"""What every ranking method is given, and what it gives back."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from skimlight.document import Style
from skimlight.language import Text
from skimlight.language.terms import Floats


@dataclass(frozen=True)
class Goal:
    sentences: int
    """How many the summary will hold; an estimate where its length is in words."""
    words: int | None = None
    style: Style = "indicative"


class Ranker(Protocol):
    def __call__(self, text: Text, goal: Goal, /) -> Iterable[int]:
        """Every sentence's index, once, best first. Callers stop early, so a greedy method should yield."""


def best_first(scores: Floats) -> list[int]:
    """Indices by falling score. Rounding makes ties, which page order settles, the same on every machine."""
    return list((-scores.round(9)).argsort(kind="stable").tolist())
