"""Files documents under the user's own categories, by likeness to their examples."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.collection import Collection, tally
from skimlight.digests.records import Source
from skimlight.digests.vectors import tfidf
from skimlight.language.terms import Floats

_RARITY = 1.3
# The best category must lead the others' mean by a margin, and by a share of that mean on top.
_MARGIN, _MARGIN_SHARE = 0.017, 0.15
_CHANCE_LIKENESS = 0.005  # of an unrelated text, times the square root of its number of terms
_FEWEST_SHARED_TERMS = 2
_ROUNDS = 3
_MOST_LENT, _LENT_FROM, _LENT_FULLY_FROM = 0.5, 1.5, 2.5  # the last two in margins


def file_under(texts: Sequence[Source], categories: Mapping[str, Sequence[Source]]) -> list[str | None]:
    """Each text's category, or None where it is not clearly more like one than the others."""
    names = [name for name, examples in categories.items() if examples]
    if not names:
        return [None] * len(texts)
    counts = Collection([*texts, *(example for name in names for example in categories[name])]).counts
    return [
        None if number < 0 else names[number] for number in _file(counts, [len(categories[name]) for name in names])
    ]


def _file(counts: csr_array, sizes: list[int]) -> list[int]:
    """The examples are the last rows, and `sizes` says how many each category has."""
    count = counts.shape[0] - sum(sizes)
    vectors = tfidf(counts, _RARITY)
    chance = _CHANCE_LIKENESS * np.sqrt(np.diff(counts.indptr)[:count])
    owners = np.repeat(np.arange(len(sizes)), sizes)
    members = taught = tally(owners, count + np.arange(len(owners)), (len(sizes), counts.shape[0]))
    for _ in range(_ROUNDS):
        scores = _scores(vectors, members)[:count]
        best, top = scores.argmax(axis=1), scores.max(axis=1)
        others = np.maximum((scores.sum(axis=1) - top) / (len(sizes) - 1), chance / 2) if len(sizes) > 1 else chance
        margins = (top - others) / (_MARGIN + _MARGIN_SHARE * others)
        # A few examples hold few of a category's words, so the clearest matches lend it theirs.
        lent = np.interp(margins, [_LENT_FROM, _LENT_FULLY_FROM], [0, _MOST_LENT])
        members = taught + csr_array((lent, (best, np.arange(count))), taught.shape)
    shared = (counts[:count].sign() @ (taught @ counts).sign().T).toarray()[np.arange(count), best]
    return list(np.where((margins > 1) & (shared >= _FEWEST_SHARED_TERMS), best, -1).tolist())


def _scores(vectors: csr_array, members: csr_array) -> Floats:
    """Each text's cosine with each category, to which its own membership adds nothing."""
    shares = members.T.toarray()
    products = (vectors @ (members @ vectors).T).toarray()
    lengths = np.sqrt(np.maximum((products * shares).sum(axis=0), 1e-12))
    cosines = np.maximum(products - shares, 0) / lengths
    # A category of common words is a little like everything, which would draw the doubtful to it.
    usual = (cosines * (1 - shares)).sum(axis=0) / (1 - shares).sum(axis=0) + 0.01
    scores: Floats = np.round(cosines * np.sqrt(usual.mean() / usual), 9)
    return scores
