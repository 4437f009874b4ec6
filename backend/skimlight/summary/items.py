"""A listing's summary: its main items, as many as the length allows."""

from collections.abc import Sequence

import numpy as np

from skimlight.document import Entry
from skimlight.language.terms import words
from skimlight.summary.length import Length, fill, goal_for

_NAMED_ITEMS = {"headline": 3, "very-brief": 5, "brief": 10, "long": 30}


def first_items(items: Sequence[Entry], length: Length) -> tuple[Entry, ...]:
    """As many as the length allows. A listing puts its main items first."""
    if isinstance(length, str):
        return tuple(items[: _NAMED_ITEMS[length]])
    sizes = np.array([len(words(f"{item.title} {item.snippet}")) for item in items])
    return tuple(items[index] for index in fill(range(len(items)), sizes, goal_for(length, sizes)))
