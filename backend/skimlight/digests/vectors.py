"""Documents as vectors whose products say how alike they are."""

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.collection import with_values
from skimlight.language.terms import unit_rows


def tfidf(counts: csr_array) -> csr_array:
    frequency = np.bincount(counts.indices, minlength=counts.shape[1])
    idf = np.log((1 + counts.shape[0]) / (1 + frequency)) + 1
    return unit_rows(with_values(counts, (1 + np.log(counts.data)) * idf[counts.indices]))
