"""Runs the trained models. backend/training fits them with scikit-learn and stores them as plain arrays."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

WEIGHTS = Path(__file__).with_name("weights")

Table = NDArray[np.float32]
"""A row for each thing to judge, and a column for each feature. No value is NaN."""
Arrays = Mapping[str, NDArray[Any]]


def table_of(rows: int, columns: Sequence[ArrayLike]) -> Table:
    """The columns side by side. A single value fills its whole column."""
    table = np.empty((len(columns), rows), np.float32)
    for number, column in enumerate(columns):
        table[number] = column
    return table.T


class Model:
    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays

    def scores(self, table: Table) -> NDArray[np.float64]:
        """A score for each row: the log-odds, where the model was fitted as a classifier."""
        raise NotImplementedError

    def chances(self, table: Table) -> NDArray[np.float64]:
        chances: NDArray[np.float64] = 1 / (1 + np.exp(-self.scores(table).clip(-30, 30)))
        return chances


class Network(Model):
    """One hidden layer of rectified units. The last row of `hidden`, and the last value of `output`, is the bias."""

    def __init__(self, arrays: Arrays) -> None:
        super().__init__(arrays)
        self._hidden, self._output = (arrays[name].astype(np.float32) for name in ("hidden", "output"))

    def scores(self, table: Table) -> NDArray[np.float64]:
        units = table @ self._hidden[:-1]
        units += self._hidden[-1]
        scores: NDArray[np.float64] = np.maximum(units, 0, out=units).dot(self._output[:-1]).astype(np.float64)
        scores += self._output[-1]
        return scores


class Trees(Model):
    """Boosted trees of up to 32 leaves, all run at once by QuickScorer (Lucchese and others, 2015).

    A tree's leaves are the bits of a number. A value above a split's threshold clears the bits of the leaves to
    that split's left, and the lowest bit that is left is the row's leaf.
    """

    def __init__(self, arrays: Arrays) -> None:
        super().__init__(arrays)
        leaves = arrays["leaves"]
        self._leaves = leaves.astype(np.float64).ravel()
        self._before_tree = np.arange(len(leaves)) * leaves.shape[1] - 1
        self._splits = [self._splits_on(feature) for feature in sorted(set(arrays["features"].tolist()))]

    def _splits_on(self, feature: int) -> tuple[int, NDArray[np.float64], NDArray[np.uint32]]:
        """The feature, its thresholds in order, and each tree's leaves that are left above so many of them."""
        own = self.arrays["features"] == feature
        thresholds, ranks = np.unique(self.arrays["thresholds"][own], return_inverse=True)
        masks = np.full((len(thresholds) + 1, len(self._before_tree)), 0xFFFFFFFF, np.uint32)
        np.bitwise_and.at(masks, (ranks + 1, self.arrays["trees"][own]), self.arrays["masks"][own])
        return feature, thresholds, np.bitwise_and.accumulate(masks)

    def scores(self, table: Table) -> NDArray[np.float64]:
        left = np.full((len(table), len(self._before_tree)), 0xFFFFFFFF, np.uint32)
        for feature, thresholds, masks in self._splits:
            left &= masks.take(thresholds.searchsorted(table[:, feature]), axis=0)
        scores: NDArray[np.float64] = self._leaves.take(self._before_tree + np.bitwise_count(left ^ (left - 1))).sum(1)
        return scores


@cache
def load(name: str) -> Model:
    with np.load(WEIGHTS / f"{name}.npz") as file:
        arrays = dict(file)
    return Trees(arrays) if "leaves" in arrays else Network(arrays)
