"""Learned weights of words, looked up by hash so that no word list is shipped."""

from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from skimlight.language.terms import Floats, Ints, sums

SLOTS = 2**16


def slots_of(words: Iterable[str]) -> Ints:
    return np.fromiter(map(crc32, map(str.encode, words)), np.intp) % SLOTS


class Bags(NamedTuple):
    """The hashed words of `size` rows."""

    rows: Ints
    slots: Ints
    size: int

    def scores(self, weights: NDArray[np.floating]) -> Floats:
        """For each row, the sum of its words' weights."""
        return sums(self.rows, weights[self.slots], self.size)


def bags_of(rows: list[list[str]]) -> Bags:
    numbers = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    return Bags(numbers, slots_of(word for row in rows for word in row), len(rows))
