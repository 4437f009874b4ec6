"""Files documents under the user's own categories, by likeness to their examples."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.collection import Collection, tally, with_values
from skimlight.digests.vectors import tfidf
from skimlight.digests.word_parts import word_parts
from skimlight.language import Text
from skimlight.language.terms import Floats

_RARITY = 1.3
_MARGIN = 0.022
_CHANCE_LIKENESS = 0.04  # of unrelated pages, which a lone category is held against
_FEWEST_SHARED_TERMS = 2
_LEARNED_WEIGHT = 0.5
_ROUNDS = 2
_CEN = 0.5
_START, _SPAN = 1.0, 1.0


def file_under(texts: Sequence[Text], categories: Mapping[str, Sequence[Text]]) -> list[str | None]:
    """Each text's category, or None where it is not clearly more like one than the others."""
    names = [name for name, examples in categories.items() if examples]
    if not names:
        return [None] * len(texts)
    counts = Collection([*texts, *(example for name in names for example in categories[name])]).counts
    return [
        None if number < 0 else names[number] for number in _file(counts, [len(categories[name]) for name in names])
    ]


def _file(counts: csr_array, sizes: list[int]) -> list[int]:
    """The examples are the last rows, category by category."""
    count = counts.shape[0] - sum(sizes)
    vectors = tfidf(counts, _RARITY)
    owners = np.repeat(np.arange(len(sizes)), sizes)
    taught = tally(owners, count + np.arange(len(owners)), (len(sizes), counts.shape[0]))
    members = taught
    for _ in range(_ROUNDS + 1):
        scores = _scores(vectors, members)[:count]
        best, top = scores.argmax(axis=1), scores.max(axis=1)
        margins = top - ((scores.sum(axis=1) - top) / (len(sizes) - 1) if len(sizes) > 1 else _CHANCE_LIKENESS)
        # A few examples hold few of a category's words, so the clearest matches lend it theirs.
        lent = _LEARNED_WEIGHT * np.clip((margins / _MARGIN - _START) / _SPAN, 0, 1)
        members = taught + csr_array((lent, (best, np.arange(count))), taught.shape)
    shared = (counts[:count].sign() @ (taught @ counts).sign().T).toarray()[np.arange(count), best]
    return list(np.where((margins > _MARGIN) & (shared >= _FEWEST_SHARED_TERMS), best, -1).tolist())


def _scores(vectors: csr_array, members: csr_array) -> Floats:
    """Each text's cosine with each category, to which its own membership adds nothing."""
    centres, shares = members @ vectors, members.T.toarray()
    products = (vectors @ centres.T).toarray()
    lengths = np.sqrt(np.maximum((products * shares).sum(axis=0), 1e-12))
    cosines = np.maximum(products - shares, 0) / lengths
    # A category of common words is a little like everything, which would draw the doubtful to it.
    usual = (cosines * (1 - shares)).sum(axis=0) / (1 - shares).sum(axis=0) + 0.01
    scores: Floats = np.round(cosines * (usual.mean() / usual) ** _CEN, 9)
    return scores
