"""The cosine graph of some sentences: PageRank on it, and CollabSum's redundancy step (Wan and Yang, 2007)."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

import numpy as np
from scipy.sparse import csr_array

from skimlight.language.terms import Floats, Ints
from skimlight.rank.greedy import greedily

Links = Literal["all", "within", "across"]

_DAMPING = 0.85
_SETTLED = 1e-6
_NO_LINK = 1e-9  # what rounding leaves of a sum that should be zero


class CosineGraph:
    """Each pair of rows is linked by its cosine, and no row links to itself.

    The links are never stored, as there are rows squared of them: sums over them go through the terms.
    """

    def __init__(self, unit: csr_array, documents: Ints | None = None, links: Links = "all") -> None:
        """`unit` has rows of length one or zero. Given each row's document, `links` says which pairs to keep."""
        by_document = unit if documents is None or links == "all" else _terms_apart(unit, documents)
        self._linked = _Products(by_document if links == "within" else unit)
        self._unlinked = _Products(by_document) if links == "across" else None
        self._own_cosines = (np.diff(unit.indptr) > 0).astype(np.float64)

    def spread(self, values: Floats) -> Floats:
        """For each row, the sum of its neighbours' values, each weighted by its link."""
        return self._linked(values) - (self._unlinked(values) if self._unlinked else self._own_cosines * values)

    @cached_property
    def _per_degree(self) -> Floats:
        """What makes each row's links sum to one; zero for a row without links."""
        degrees = self.spread(np.ones(len(self._own_cosines)))
        return np.where(degrees > _NO_LINK, 1 / np.maximum(degrees, _NO_LINK), 0.0)

    def pagerank(self, prior: Floats | None = None) -> Floats:
        """Scores that average one. The walk restarts evenly, or in proportion to a `prior` that is not all zero."""
        count = len(self._own_cosines)
        restart = (np.ones(count) / count) if prior is None else prior / prior.sum()
        scores: Floats = restart
        change = 1.0
        while change > _SETTLED:
            passed = _DAMPING * self.spread(scores * self._per_degree)
            before, scores = scores, passed + (1 - passed.sum()) * restart
            change = np.abs(scores - before).sum()
        return scores * count

    def without_repeats(self, scores: Floats) -> Iterator[int]:
        """Every row, best first. Taking i lowers each j by i's score, times the share of j's links that go to i."""
        taken = np.zeros(len(scores))

        def scores_after(picks: Ints) -> Floats:
            taken[picks] = scores[picks]
            return scores - self._per_degree * self.spread(taken)

        return greedily(scores, scores_after)


class _Products:
    """Multiplies by the matrix of all the rows' inner products."""

    def __init__(self, rows: csr_array) -> None:
        self._rows, self._columns = rows, rows.T

    def __call__(self, values: Floats) -> Floats:
        products: Floats = self._rows @ (self._columns @ values)
        return products


def _terms_apart(unit: csr_array, documents: Ints) -> csr_array:
    """The matrix with columns of its own for each document, so that rows of two documents share nothing."""
    owners = np.repeat(documents, np.diff(unit.indptr))
    kept, columns = np.unique(owners * unit.shape[1] + unit.indices, return_inverse=True)
    return csr_array((unit.data, columns, unit.indptr), (unit.shape[0], len(kept)))
