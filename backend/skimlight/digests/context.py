"""CollabSum (Wan and Yang, 2007): a sentence counts for more where the documents on its subject agree with it."""

from typing import Literal

import numpy as np

from skimlight.digests.collection import Collection, narrowed
from skimlight.digests.vectors import tfidf
from skimlight.language.terms import Floats
from skimlight.rank.graph import CosineGraph, Links

Context = Literal["none", "intra", "inter", "union", "uniform"]

BEST_CONTEXT: Context = "uniform"
_LINKS: dict[Context, tuple[Links, ...]] = {
    "intra": ("within",),
    "inter": ("across",),
    "union": ("within", "across"),
    "uniform": ("all",),
}
_INFLUENCE = 0.2  # the power of the PageRank, beside a score that was trained on people's summaries


def in_context(collection: Collection, scores: Floats, contexts: list[list[int]], variant: Context) -> Floats:
    """Each sentence's score, weighed by its PageRank among the sentences of its context. Others keep theirs.

    Each text's scores are then shares of its highest.
    """
    adjusted = scores.copy()
    for members in contexts:
        if variant == "none" or len(members) < 2:
            continue
        rows = collection.rows(members)
        unit = tfidf(narrowed(collection.sentence_counts[rows]))
        owners = collection.owners[rows]
        # The walk restarts in each document alike, so that a long one does not set the subject for the others.
        prior = (scores[rows] + 1e-9) ** 2
        prior /= np.bincount(owners, prior)[owners]
        ranks = np.mean([CosineGraph(unit, owners, links).pagerank(prior) for links in _LINKS[variant]], axis=0)
        adjusted[rows] *= ranks**_INFLUENCE
    return adjusted / np.maximum(np.maximum.reduceat(adjusted, collection.starts[:-1]), 1e-12)[collection.owners]
