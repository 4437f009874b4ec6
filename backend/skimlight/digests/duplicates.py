"""Finds the texts that are copies of others, give or take a few words."""

import numpy as np

from skimlight.digests.collection import Collection, tally
from skimlight.language.terms import Ints

_SKETCH = 256
_NEARLY_ALL = 0.75
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


def originals(collection: Collection) -> list[int]:
    """For each text, the first that it copies, or else itself."""
    sketches = [_sketch(*words) for words in zip(collection.title_words, collection.body_words, strict=True)]
    sizes = np.array([len(sketch) for sketch in sketches])
    distinct, columns = np.unique(np.concatenate(sketches), return_inverse=True)
    held = tally(np.repeat(np.arange(len(sizes)), sizes), columns, (len(sizes), len(distinct)))
    copies = (held @ held.T).toarray() >= _NEARLY_ALL * np.maximum(np.maximum.outer(sizes, sizes), 1)
    # A site may give all its pages one snippet, so a snippet is a copy only under the same title.
    titles = np.unique([str(title) for title in collection.title_words], return_inverse=True)[1]
    is_snippet = np.array([source.is_snippet for source in collection.sources])
    copies &= np.equal.outer(titles, titles) | ~np.logical_or.outer(is_snippet, is_snippet)
    np.fill_diagonal(copies, True)
    found: list[int] = []
    for text, first in enumerate(copies.argmax(axis=1).tolist()):
        found.append(text if first == text else found[first])
    return found


def _sketch(title: Ints, body: Ints) -> Ints:
    """The lowest hashes of the runs of three words: a sample that is the same wherever the text is (Broder, 1997)."""
    # Copies are often retitled, but in a very short text the title is much of what there is.
    words = (body if len(body) >= 20 else np.concatenate([title, body])).astype(np.uint64) + np.uint64(1)
    hashes = np.zeros(max(len(words) - 2, 0), np.uint64)
    for offset in range(3):
        hashes = (hashes + words[offset : offset + len(hashes)]) * _SCRAMBLE
        hashes ^= hashes >> np.uint64(29)
    return np.unique(hashes)[:_SKETCH].astype(np.intp)
