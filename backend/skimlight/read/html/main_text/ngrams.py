"""Linear models over hashed n-grams of five bytes, for class names and for the wording of lines in any language."""

import string

import numpy as np
from numpy.typing import NDArray

from skimlight.read.html.dom.outline import Outline

BITS = 15
_FOLDED = bytes.maketrans(
    f"{string.ascii_uppercase}123456789-_".encode(), f"{string.ascii_lowercase}000000000  ".encode()
)
_SPREAD = np.uint64(0x9E3779B97F000000)
"""Its low bytes are zero, so that a product with eight bytes of text depends on the first five alone."""


class Grams:
    """The hashes of some strings' n-grams: those of string i lie from `starts[i]` up to the next start."""

    def __init__(self, strings: list[str]) -> None:
        self.data = ("\0 " + "   \0 ".join(strings) + " " * 10).encode(errors="replace")
        windows = np.ndarray(len(self.data) - 7, "<u8", self.data.translate(_FOLDED), strides=1)
        self.hashes = (windows * _SPREAD >> np.uint64(64 - BITS)).view(np.int64)
        self.starts = np.flatnonzero(np.frombuffer(self.data, np.uint8) == 0)
        self.lengths = np.append(self.starts[1:], len(windows)) - self.starts

    def scores(self, weights: NDArray[np.float32]) -> NDArray[np.float32]:
        """A row for each string, and a column for each of the models in `weights`."""
        sums = np.add.reduceat(weights.take(self.hashes, axis=0), self.starts)
        return np.asarray(sums / np.sqrt(self.lengths, dtype=np.float32)[:, None])

    def share_in(self, text: str) -> NDArray[np.float64]:
        """For each string, the share of its n-grams that the text has too."""
        known = np.zeros(2**BITS, np.float32)
        known[Grams([text]).hashes] = 1
        return np.asarray(np.add.reduceat(known.take(self.hashes), self.starts) / self.lengths)


def grams_of(outline: Outline) -> tuple[Grams, Grams]:
    """Of each box's tag and names, and of how each line starts and ends."""
    names = [f"{box.tag} {box.classes[:60]} {box.id[:30]}" for box in outline.boxes]
    wording = [f"{line.text[:56]} {line.text[56:][-16:]}" for line in outline.lines]
    return Grams(names), Grams(wording)
