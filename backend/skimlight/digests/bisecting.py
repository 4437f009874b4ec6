"""Bisecting k-means (Steinbach, Karypis and Kumar, 2000): split the worst cluster in two until done."""

import numpy as np
from scipy.sparse import csr_array
from sklearn.cluster import BisectingKMeans
from threadpoolctl import threadpool_limits

from skimlight.language.terms import Ints, unit_rows


def bisect(vectors: csr_array, clusters: int) -> Ints:
    """Each row's cluster."""
    shared = unit_rows(vectors[:, np.flatnonzero(np.bincount(vectors.indices) > 1)])
    narrow = csr_array((shared.data, shared.indices.astype(np.int32), shared.indptr.astype(np.int32)), shared.shape)
    method = BisectingKMeans(clusters, n_init=5, random_state=0)
    with threadpool_limits(1):  # sums taken in another order would break ties another way
        return np.asarray(method.fit_predict(narrow), np.intp)
