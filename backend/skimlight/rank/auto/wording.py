"""A sentence's own words, by which the point model tells a statement from a warm-up or an announcement."""

import numpy as np

from skimlight.language.arrays import changes, distinct, preceding
from skimlight.language.terms import Terms
from skimlight.language.word_weights import SLOTS, Bags, slots_of

_MIXER = 31


def wording_of(terms: Terms) -> Bags:
    """Each sentence's distinct terms and pairs of terms, hashed. Its start counts as the term before the first."""
    rows, slots = terms.word_rows, slots_of(terms.vocabulary)[terms.word_terms]
    pairs = (_MIXER * preceding(slots) * ~changes(rows) + slots + 1) % SLOTS
    return Bags(*distinct(np.concatenate((rows, rows)), np.concatenate((slots, pairs)), SLOTS), len(terms.sizes))
