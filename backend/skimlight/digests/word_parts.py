"""Lets words meet that stemming leaves apart: a compound and its parts, and words with one root."""

from collections.abc import Container

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.collection import Collection, tally

_COMPOUNDING = frozenset({"af", "da", "de", "et", "fi", "hu", "is", "nb", "nl", "nn", "no", "sv"})
_SHORTEST_PART, _LONGEST_COMPOUND = 4, 40
_ROOT_LETTERS = 5


def word_parts(collection: Collection) -> csr_array:
    """A row for each term, which marks the term, its parts and its first letters. The query's terms mark nothing."""
    vocabulary = collection.vocabulary
    roots: dict[str, int] = {}
    root_of = np.array([roots.setdefault(key[:_ROOT_LETTERS], len(roots)) for key in vocabulary], np.intp)
    compounding = {
        key for text in collection.texts if text.terms.language in _COMPOUNDING for key in text.terms.vocabulary
    }
    pairs = [(vocabulary[key], vocabulary[part]) for key in compounding for part in parts_of(key, vocabulary)]
    wholes, parts = (
        np.concatenate([np.arange(len(vocabulary)).repeat(2), np.array(pairs, np.intp).ravel()]).reshape(-1, 2).T
    )

    kept = ~(collection.is_asked[wholes] | collection.is_asked[parts])
    wholes, parts = wholes[kept], parts[kept]
    rooted = ~np.isin(root_of[parts], root_of[collection.is_asked])
    rows = np.concatenate([wholes, wholes[rooted]])
    columns = np.concatenate([parts, len(vocabulary) + root_of[parts[rooted]]])
    return tally(rows, columns, (len(vocabulary), len(vocabulary) + len(roots))).sign()


def parts_of(word: str, known: Container[str]) -> list[str]:
    """The longest known words that the word begins and ends with. Any joining letter falls between them."""
    if not 2 * _SHORTEST_PART - 2 <= len(word) <= _LONGEST_COMPOUND or not word.isalpha():
        return []
    head = tail = ""
    for size in range(3, len(word) - 1):
        if word[:size] in known:
            head = word[:size]
        if word[-size:] in known:
            tail = word[-size:]
    # A very short word turns up inside others by chance, so it counts only where the rest is a word too.
    is_whole = head and tail and 0 <= len(word) - len(head) - len(tail) <= 1
    return [part for part in (head, tail) if is_whole or len(part) >= _SHORTEST_PART]
