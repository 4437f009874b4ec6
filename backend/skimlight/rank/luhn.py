"""Luhn (1958): a sentence scores by its densest run of significant words."""

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import Bools, Floats, Terms
from skimlight.rank.protocol import Goal, best_first

_WIDEST_GAP = 4  # other words between two significant ones of a run
_NEVER_TOO_COMMON = 10  # sentences; in a short text, the subject itself is in most of them


def rank(text: Text, _goal: Goal) -> list[int]:
    return best_first(scores(text.terms))


def scores(terms: Terms) -> Floats:
    """For each sentence's best run: its significant words squared, over its length."""
    places = np.flatnonzero(_significant(terms)[terms.word_terms])
    rows = terms.word_rows[places]
    opens_run = (np.diff(places, prepend=0) > _WIDEST_GAP + 1) | (np.diff(rows, prepend=-1) > 0)
    firsts = np.flatnonzero(opens_run)
    counts = np.diff(firsts, append=len(places))
    lengths = places[firsts + counts - 1] - places[firsts] + 1
    best = np.zeros(len(terms.sizes))
    np.maximum.at(best, rows[firsts], counts**2 / lengths)
    return best


def _significant(terms: Terms) -> Bools:
    """The terms of middling frequency: repeated at least as often as is usual, yet not in most sentences."""
    frequency: Floats = terms.counts.sum(axis=0)
    usual = frequency.sum() / (np.count_nonzero(frequency) or 1)
    return (frequency >= max(2, usual)) & (terms.row_frequency <= max(_NEVER_TOO_COMMON, len(terms.sizes) / 2))
