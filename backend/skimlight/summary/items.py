"""A listing's summary: its main items, as many as the length allows."""

from collections.abc import Sequence

import numpy as np

from skimlight.document import Block, Entry, Page
from skimlight.language import Text
from skimlight.language.terms import words
from skimlight.rank.protocol import Goal, best_first
from skimlight.rank.query import Focus
from skimlight.summary.length import Length, fill, goal_for

_NAMED_ITEMS = {"headline": 3, "very-brief": 5, "brief": 10, "long": 30}


def first_items(items: Sequence[Entry], length: Length) -> tuple[Entry, ...]:
    """As many as the length allows. A listing puts its main items first."""
    if isinstance(length, str):
        return tuple(items[: _NAMED_ITEMS[length]])
    sizes = np.array([len(words(f"{item.title} {item.snippet}")) for item in items])
    return tuple(items[index] for index in fill(range(len(items)), sizes, goal_for(length, sizes)))


def main_items(listing: Text, length: Length, query: str | None) -> tuple[tuple[Entry, ...], bool]:
    """The first items, since a listing puts its main ones first, or those that match. And whether a query failed."""
    items = listing.page.items
    lines = [" ".join(f"{item.title} {item.snippet}".split()) for item in items]
    text = Text(Page(tuple(map(Block, lines))), listing.language, lines, np.arange(len(lines)))
    goal = Goal(_NAMED_ITEMS[length]) if isinstance(length, str) else goal_for(length, text.terms.sizes)
    ranked = list(range(len(items)))
    focus = Focus(text, query) if query else None
    if focus and focus.found:
        ranked = [index for index in best_first(focus.scores) if focus.matches[index]]
    return tuple(items[index] for index in fill(ranked, text.terms.sizes, goal)), bool(focus and not focus.found)
