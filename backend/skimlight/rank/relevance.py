"""Gong and Liu (2001): take the sentence most like the whole text, strike its terms everywhere, and repeat."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import Floats, Ints
from skimlight.rank.greedy import greedily
from skimlight.rank.protocol import Goal

Likeness = Callable[[Floats, Floats, float], Floats]
"""From the sentences' inner products with the whole, their squared lengths, and the whole's."""

_TINY = 1e-12


def _rank(likeness: Likeness, text: Text, _goal: Goal) -> Iterator[int]:
    weights = text.terms.tfidf
    squares, by_term = weights * weights, weights.T
    taken = np.zeros(weights.shape[0])
    struck = np.zeros(weights.shape[1], np.bool_)

    def scores_after(picks: Ints) -> Floats:
        taken[picks] = 1
        struck[weights[picks].indices] = True
        rest = by_term @ (1 - taken)
        if not rest[~struck].any():
            struck[:] = False  # every term has been said, so the sentences that are left start afresh
        whole = np.where(struck, 0.0, rest)
        return likeness(weights @ whole, squares @ (1.0 - struck), float((whole**2).sum()))

    return greedily(scores_after(np.empty(0, np.intp)), scores_after)


def _cosine(products: Floats, squares: Floats, whole: float) -> Floats:
    return products / np.sqrt(np.maximum(squares * whole, _TINY))


def _inner_product(products: Floats, _squares: Floats, _whole: float) -> Floats:
    return products


def _jaccard(products: Floats, squares: Floats, whole: float) -> Floats:
    return products / np.maximum(squares + whole - products, _TINY)


rank = partial(_rank, _cosine)
rank_inner = partial(_rank, _inner_product)
rank_jaccard = partial(_rank, _jaccard)
