"""Small steps on arrays. A page's arrays are so short that numpy's general forms cost more than the work."""

import numpy as np
from numpy.typing import NDArray


def preceding[Scalar: np.generic](values: NDArray[Scalar], first: float = 0) -> NDArray[Scalar]:
    """The value before each one."""
    shifted = np.empty_like(values)
    shifted[:1], shifted[1:] = first, values[:-1]
    return shifted


def following[Scalar: np.generic](values: NDArray[Scalar], last: float = 0) -> NDArray[Scalar]:
    """The value after each one."""
    shifted = np.empty_like(values)
    shifted[:-1], shifted[-1:] = values[1:], last
    return shifted


def changes(values: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Whether each value differs from the one before it. The first does."""
    changed = np.empty(len(values), np.bool_)
    changed[:1], changed[1:] = True, values[1:] != values[:-1]
    return changed


def distinct(rows: NDArray[np.intp], items: NDArray[np.intp], width: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The rows and items in order, with each item once a row. Items are less than `width`."""
    cells = np.sort(rows * width + items)
    cells = cells[changes(cells)]
    rows = cells // width
    return rows, cells - rows * width


def is_in(values: NDArray[np.intp], wanted: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Whether each value is one of the wanted."""
    wanted = np.sort(wanted)
    return wanted.searchsorted(values) < wanted.searchsorted(values, "right")
