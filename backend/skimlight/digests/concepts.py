"""What documents say, as words and word pairs, each weighted by how many of the documents stress it."""

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.collection import Collection, tally
from skimlight.language.terms import Floats, Ints

_WITH_STOP_WORD = 1.4  # such a pair survives rewording more often than one of two full words
_OWN_VOICE = 0.05  # what a concept is worth that no other document has


class Concepts:
    def __init__(self, collection: Collection, stress: Floats, title_stress: Floats) -> None:
        """`stress` is how much each sentence's use of a concept counts, and `title_stress` each title's."""
        self._first_title = len(stress)  # titles are rows too, after the sentences
        texts, is_stop = np.arange(len(title_stress)), collection.is_stop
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
            (len(stress) + len(texts), width + len(pairs)),
        ).sign()
        is_loose = is_stop[pairs // max(width, 1)] | is_stop[pairs % max(width, 1)]
        self._kind_weights = np.concatenate([np.ones(width), np.where(is_loose, _WITH_STOP_WORD, 1.0)])
        self._owners, self._stress = np.concatenate([collection.owners, texts]), np.concatenate([stress, title_stress])

    def among(self, rows: Ints) -> tuple[csr_array, Floats]:
        """The concepts that each of these sentences holds, and their weights by their documents alone."""
        voiced = np.concatenate([rows, self._first_title + np.unique(self._owners[rows])])
        held = self._held[voiced]
        used, columns = np.unique(held.indices, return_inverse=True)
        users = np.repeat(voiced, np.diff(held.indptr))
        # A document has one voice for a concept: that of the sentence in which it stresses it most.
        cells, cell_of_use = np.unique(self._owners[users] * len(used) + columns, return_inverse=True)
        voices, loudest = np.zeros(len(cells)), np.zeros(len(used))
        np.maximum.at(voices, cell_of_use, self._stress[users])
        np.maximum.at(loudest, columns, self._stress[users])
        agreement = np.bincount(cells % max(len(used), 1), voices, len(used)) - (1 - _OWN_VOICE) * loudest
        weights = agreement * self._kind_weights[used]
        of_sentences = csr_array((held.data, columns, held.indptr), (len(voiced), len(used)))[: len(rows)]
        return of_sentences, weights / max(weights.max(initial=0), 1e-12)
