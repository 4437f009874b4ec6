"""Texts as vectors whose products say how alike the texts are."""

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.collection import Collection, with_values
from skimlight.digests.word_parts import word_parts
from skimlight.language.terms import Floats, unit_rows

_MOST_TERMS = 200


def tfidf(counts: csr_array, rarity: float = 1.0) -> csr_array:
    """Rows of length one. `rarity` is the power to which the inverse document frequency is raised."""
    frequency = np.bincount(counts.indices, minlength=counts.shape[1])
    idf = (np.log((1 + counts.shape[0]) / (1 + frequency)) + 1) ** rarity
    return unit_rows(with_values(counts, np.log1p(counts.data) * idf[counts.indices]))


def subject_vectors(collection: Collection, members: list[int]) -> csr_array:
    """What each text is about besides the query, which they all share."""
    counts = collection.counts[members]
    weighed = with_values(counts, counts.data * collection.informativeness[counts.indices])
    return _strongest(tfidf(weighed @ word_parts(collection)))


def _strongest(vectors: csr_array) -> csr_array:
    """Without each row's weak terms, in which any two long pages are alike."""
    values = np.round(vectors.data, 9)
    for row in np.flatnonzero(np.diff(vectors.indptr) > _MOST_TERMS):
        own = values[vectors.indptr[row] : vectors.indptr[row + 1]]
        own[own < np.partition(own, -_MOST_TERMS)[-_MOST_TERMS]] = 0
    return unit_rows(with_values(vectors, values))


def likeness(vectors: csr_array) -> Floats:
    """The cosine of each pair of rows, and zero for a row with itself. Rounding makes ties the same everywhere."""
    alike: Floats = np.round((vectors @ vectors.T).toarray(), 9)
    np.fill_diagonal(alike, 0)
    return alike
