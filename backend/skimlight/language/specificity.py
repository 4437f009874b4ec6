"""How specific each term of a language is, from a trained table over hashed terms."""

from collections.abc import Iterable
from functools import cache
from zlib import crc32

import numpy as np

from skimlight import models
from skimlight.language.terms import Floats, Ints

SLOTS = 2**19


@cache
def table() -> Floats:
    with np.load(models.WEIGHTS / "specificity.npz") as file:
        return np.asarray(file["specificity"])


def slots(keys: Iterable[str], language: str) -> Ints:
    start = crc32(language.encode())
    return np.array([crc32(key.encode(), start) % SLOTS for key in keys], np.intp)


def specificity(terms: Iterable[str], language: str) -> Floats:
    """Near 0 for a term that any page may use in passing, and 1 for a rare one or in a language without data."""
    return table()[slots(terms, language)]
