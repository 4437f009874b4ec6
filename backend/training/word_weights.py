"""Fits the weights of hashed words, whose sum is one feature of a larger model."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack
from sklearn.linear_model import LogisticRegression

from skimlight.language.terms import Bools, Floats
from skimlight.language.word_weights import SLOTS, Bags

_FEWEST_PAGES = 3


def fit_words(
    bags: Sequence[Bags], targets: Sequence[Bools], weights: Sequence[Floats], folds: Sequence[int]
) -> tuple[NDArray[np.float16], list[Floats]]:
    """The weights, and each page's scores by weights fitted without its fold. All arguments go page by page.

    A model that is fitted on those scores trusts them no more than it should on a new site.
    """
    is_common = np.bincount(np.concatenate([np.unique(bag.slots) for bag in bags]), minlength=SLOTS) >= _FEWEST_PAGES
    matrix = vstack([csr_array((is_common[b.slots] * 1.0, (b.rows, b.slots)), (b.size, SLOTS)) for b in bags])
    all_targets, all_weights = np.concatenate(targets), np.concatenate(weights)
    row_folds = np.repeat(folds, [bag.size for bag in bags])

    def fitted(rows: Bools) -> NDArray[np.float16]:
        learner = LogisticRegression(solver="newton-cg")
        learner.fit(matrix[rows], all_targets[rows], all_weights[rows])
        return np.asarray(learner.coef_[0], np.float16)

    without = {fold: fitted((row_folds != fold) & (all_weights > 0)) for fold in set(folds)}
    return fitted(all_weights > 0), [bag.scores(without[fold]) for bag, fold in zip(bags, folds, strict=True)]
