"""k-means over the sentences, a cluster for each sentence wanted; from each, the highest TF-IDF sum."""

import math
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array
from sklearn.cluster import KMeans
from threadpoolctl import ThreadpoolController

from skimlight.language import Text
from skimlight.language.terms import Ints
from skimlight.rank.protocol import Goal, best_first

_CLUSTERS_AT_ONCE = 64
_RESTARTS = 4
_THREAD_POOLS = ThreadpoolController()


def rank(text: Text, goal: Goal) -> list[int]:
    """The best of each cluster, then the second best of each, and so on."""
    by_weight = np.array(best_first(text.terms.tfidf.sum(axis=1)), np.intp)
    with _THREAD_POOLS.limit(limits=1, user_api="openmp"):  # threads would add up the centres in varying order
        clusters = _clusters(text.terms.unit, goal.sentences)[by_weight]
    grouped = np.argsort(clusters, kind="stable")
    turns = np.empty_like(grouped)
    turns[grouped] = np.arange(len(grouped)) - np.searchsorted(clusters[grouped], clusters[grouped])
    turns[clusters < 0] = len(turns)
    return list(by_weight[np.argsort(turns, kind="stable")].tolist())


def _clusters(unit: csr_array, wanted: int) -> Ints:
    """Each row's cluster, or -1 for a row that has no terms or repeats an earlier one.

    k-means costs rows times clusters, so for a long summary each stretch of the text is clustered on its own.
    """
    clusters = np.full(unit.shape[0], -1, np.intp)
    rows = _distinct_rows(unit)
    if wanted >= len(rows):
        clusters[rows] = rows
        return clusters
    stretches = math.ceil(wanted / _CLUSTERS_AT_ONCE)
    for first, end in pairwise(wanted * stretch // stretches for stretch in range(stretches + 1)):
        part = rows[len(rows) * first // wanted : len(rows) * end // wanted]
        clusters[part] = first + _k_means(unit[part], end - first, thorough=stretches == 1)
    return clusters


def _distinct_rows(unit: csr_array) -> Ints:
    """Tells rows apart by where they fall on a random line."""
    marks = unit @ np.random.default_rng(0).uniform(1, 2, unit.shape[1])
    firsts: Ints = np.sort(np.unique(np.round(marks, 11), return_index=True)[1])
    return firsts[np.diff(unit.indptr)[firsts] > 0]


def _k_means(rows: csr_array, count: int, *, thorough: bool) -> Ints:
    used, columns = np.unique(rows.indices, return_inverse=True)
    narrow = csr_array((rows.data, columns.astype(np.int32), rows.indptr.astype(np.int32)), (rows.shape[0], len(used)))
    start = {"init": "k-means++", "n_init": _RESTARTS} if thorough else {"init": "random", "n_init": 1}
    labels: Ints = KMeans(count, tol=0, max_iter=50, random_state=0, **start).fit_predict(narrow)
    return labels
