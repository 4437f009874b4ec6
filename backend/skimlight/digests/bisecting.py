"""Bisecting k-means (Steinbach, Karypis and Kumar, 2000): split the worst cluster in two until done."""

import numpy as np
from scipy.sparse import csr_array
from sklearn.cluster import BisectingKMeans
from threadpoolctl import threadpool_limits

from skimlight.language.terms import Ints


def bisect(vectors: csr_array) -> Ints:
    """Each row's cluster, of as many clusters as the square root of the number of rows."""
    shared = vectors[:, np.flatnonzero(np.bincount(vectors.indices) > 1)]
    narrow = csr_array((shared.data, shared.indices.astype(np.int32), shared.indptr.astype(np.int32)), shared.shape)
    method = BisectingKMeans(round(vectors.shape[0] ** 0.5), n_init=5, random_state=0)
    with threadpool_limits(1):  # sums taken in another order would break ties another way
        return np.asarray(method.fit_predict(narrow), np.intp)
