"""A listing's summary: its main items, as many as the length allows."""

from collections.abc import Sequence

import numpy as np

from skimlight.document import Entry
from skimlight.language import Text
from skimlight.language.terms import words
from skimlight.summary.length import Length, fill, goal_for

_NAMED_ITEMS = {"headline": 3, "very-brief": 5, "brief": 15, "long": 30}
_OWN_PROSE = 250  # words


def first_items(items: Sequence[Entry], length: Length) -> tuple[Entry, ...]:
    """As many as the length allows. A listing puts its main items first."""
    if isinstance(length, str):
        return tuple(items[: _NAMED_ITEMS[length]])
    sizes = np.array([len(words(f"{item.title} {item.snippet}")) for item in items])
    return tuple(items[index] for index in fill(range(len(items)), sizes, goal_for(length, sizes)))


def has_own_prose(listing: Text) -> bool:
    """Whether the page has an article's worth of running text, besides its items' titles and teasers.

    A shop's text under its products does not count: there the reader wants the products.
    """
    if any(item.price for item in listing.page.items):
        return False
    teasers = {line for item in listing.page.items for line in (item.title, item.snippet)}
    is_running = [block.role == "paragraph" and block.text not in teasers for block in listing.page.blocks]
    numbers = listing.block_numbers
    is_own = np.array(is_running)[numbers] & (np.bincount(numbers)[numbers] > 1) & listing.fitness.stopped
    return bool(listing.terms.sizes[is_own].sum() >= _OWN_PROSE)
