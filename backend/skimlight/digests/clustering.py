"""Finds the topics among documents."""

from typing import Literal

import numpy as np

from skimlight.digests.collection import Collection
from skimlight.digests.vectors import tfidf

Clustering = Literal["auto", "bisecting"]


def cluster(collection: Collection, members: list[int], method: Clustering = "auto") -> list[list[int]]:
    vectors = tfidf(collection.counts[members][:, np.flatnonzero(~collection.is_asked)])
    alike = (vectors @ vectors.T).toarray()
    groups = [[member] for member in members]
    np.fill_diagonal(alike, -np.inf)
    while alike.max() > 0.05:
        a, b = sorted(divmod(int(alike.argmax()), len(members)))
        alike[a] = alike[:, a] = np.average(alike[[a, b]], 0, [len(groups[a]), len(groups[b])])
        alike[b] = alike[:, b] = -np.inf
        groups[a], groups[b] = sorted(groups[a] + groups[b]), []
    found = [group for group in groups if len(group) > 1]
    return found if len(found) > 1 else []
