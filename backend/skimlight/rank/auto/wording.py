"""A sentence's own words, by which the point model tells a statement from a warm-up or an announcement."""

import numpy as np

from skimlight.language.terms import Terms
from skimlight.language.word_weights import SLOTS, Bags, slots_of

_MIXER = 31


def wording_of(terms: Terms) -> Bags:
    """Each sentence's distinct terms and pairs of terms, hashed. Its start counts as the term before the first."""
    rows, slots = terms.word_rows, slots_of(terms.vocabulary)[terms.word_terms]
    before = np.where(np.diff(rows, prepend=-1) > 0, 0, np.roll(slots, 1))
    pairs = (_MIXER * before + slots + 1) % SLOTS
    cells = np.sort(np.concatenate([rows * SLOTS + slots, rows * SLOTS + pairs]))
    return Bags(*np.divmod(cells[np.diff(cells, prepend=-1) > 0], SLOTS), len(terms.sizes))
