"""What documents say, as words and word pairs, each weighted by how many of the documents use it prominently."""

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.collection import Collection, tally
from skimlight.language.terms import Floats, Ints

_WITH_STOP_WORD = 1.4  # such a pair survives rewording more often than one of two full words
_UNSHARED = 0.05  # the weight of a concept that no other document has
_TITLE = 0.6  # beside the most prominent sentence


class Concepts:
    def __init__(self, collection: Collection, prominence: Floats) -> None:
        """`prominence` is how much each sentence's use of a concept counts."""
        of_titles = _TITLE * np.maximum.reduceat(prominence, collection.starts[:-1])
        self._first_title = len(prominence)  # titles are rows too, after the sentences
        texts, is_stop = np.arange(len(of_titles)), collection.is_stop
        title_rows = np.repeat(self._first_title + texts, [len(title) for title in collection.title_words])
        terms = np.concatenate([collection.word_terms, *collection.title_words])
        rows = np.concatenate([collection.word_rows, title_rows])
        width = len(collection.vocabulary)
        is_pair = (rows[:-1] == rows[1:]) & ~(is_stop[terms[:-1]] & is_stop[terms[1:]])
        pairs, pair_numbers = np.unique((terms[:-1] * width + terms[1:])[is_pair], return_inverse=True)
        is_word = ~is_stop[terms]
        self._held = tally(
            np.concatenate([rows[is_word], rows[:-1][is_pair]]),
            np.concatenate([terms[is_word], width + pair_numbers]),
            (len(prominence) + len(texts), width + len(pairs)),
        ).sign()
        is_loose = is_stop[pairs // max(width, 1)] | is_stop[pairs % max(width, 1)]
        self._kind_weights = np.concatenate([np.ones(width), np.where(is_loose, _WITH_STOP_WORD, 1.0)])
        self._owners = np.concatenate([collection.owners, texts])
        self._prominence = np.concatenate([prominence, of_titles])

    def among(self, rows: Ints) -> tuple[csr_array, Floats]:
        """The concepts that each of these sentences holds, and their weights by their documents alone."""
        voters = np.concatenate([rows, self._first_title + np.unique(self._owners[rows])])
        held = self._held[voters]
        used, columns = np.unique(held.indices, return_inverse=True)
        users = np.repeat(voters, np.diff(held.indptr))
        # A document has one vote for a concept: the prominence of the best sentence that holds it.
        cells, cell_of_use = np.unique(self._owners[users] * len(used) + columns, return_inverse=True)
        votes, highest = np.zeros(len(cells)), np.zeros(len(used))
        np.maximum.at(votes, cell_of_use, self._prominence[users])
        np.maximum.at(highest, columns, self._prominence[users])
        agreement = np.bincount(cells % max(len(used), 1), votes, len(used)) - (1 - _UNSHARED) * highest
        weights = agreement * self._kind_weights[used]
        of_sentences = csr_array((held.data, columns, held.indptr), (len(voters), len(used)))[: len(rows)]
        return of_sentences, weights / max(weights.max(initial=0), 1e-12)
