"""Measures of topics against given labels."""

from collections.abc import Sequence

import numpy as np
from scipy.stats import entropy
from sklearn.metrics import adjusted_rand_score
from sklearn.metrics.cluster import contingency_matrix

from skimlight.evaluation.results import Scores


def cluster_scores(labels: Sequence[str], topics: Sequence[int | None]) -> Scores:
    """A document without a topic is a cluster of its own."""
    clusters = [-1 - place if topic is None else topic for place, topic in enumerate(topics)]
    shared = contingency_matrix(labels, clusters)
    label_sizes, cluster_sizes = shared.sum(axis=1), shared.sum(axis=0)
    best_f = (2 * shared / np.add.outer(label_sizes, cluster_sizes)).max(axis=1)
    return {
        "adjusted-rand": float(adjusted_rand_score(labels, clusters)),
        "cluster-f": float(np.average(best_f, weights=label_sizes)),
        "entropy": float(np.average(entropy(shared, base=max(2, len(label_sizes))), weights=cluster_sizes)),
        "unplaced": topics.count(None) / len(topics),
    }
