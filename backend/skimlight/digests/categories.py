"""Files documents under the user's own categories, by likeness to their examples."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.collection import Collection, tally, with_values
from skimlight.digests.records import Source
from skimlight.digests.vectors import tfidf
from skimlight.language.terms import Floats, unit_rows

_RARITY = 1.3
# The best category must lead the others' mean by a margin, and by a share of that mean on top.
_MARGIN, _MARGIN_SHARE = 0.017, 0.18
_SHARE_OF_EXAMPLES = 0.33  # the least lead, beside the examples' own likeness: a narrow category asks for more
_CHANCE_LIKENESS = 0.005  # of an unrelated text, times the square root of its number of terms
_LEAST_SHARED = 1.3  # the informativeness of the terms shared with the examples: more than any one word has
_ROUNDS = 3
_MOST_LENT, _LENT_FROM, _LENT_FULLY_FROM = 0.5, 1.5, 2.5  # the last two in margins


def file_under(sources: Sequence[Source], categories: Mapping[str, Sequence[Source]]) -> list[str | None]:
    """Each source's category: the one that it is an example of, or one that it is clearly most like, or None."""
    names = [name for name, examples in categories.items() if examples]
    if not names:
        return [None] * len(sources)
    collection = Collection([*sources, *(example for name in names for example in categories[name])])
    numbers = _file(collection, [len(categories[name]) for name in names])
    taught = {(e.text.page.url, e.text.page.title): name for name in names for e in categories[name] if e.site}
    return [
        taught.get((source.text.page.url, source.text.page.title), None if number < 0 else names[number])
        for source, number in zip(sources, numbers, strict=True)
    ]


def _file(collection: Collection, sizes: list[int]) -> list[int]:
    """Category numbers, or -1. The examples are the last texts, and `sizes` says how many each category has."""
    counts, count = collection.counts, len(collection.texts) - sum(sizes)
    informative = with_values(counts, collection.informativeness[counts.indices])
    vectors = unit_rows(tfidf(counts, _RARITY) * informative.sqrt())
    chance = _CHANCE_LIKENESS * np.sqrt(np.diff(counts.indptr)[:count])
    owners, examples = np.repeat(np.arange(len(sizes)), sizes), count + np.arange(sum(sizes))
    members = taught = tally(owners, examples, (len(sizes), counts.shape[0]))
    of_examples = np.bincount(owners, _scores(vectors, taught)[examples, owners]) / sizes
    for _ in range(_ROUNDS):
        scores = _scores(vectors, members)[:count]
        best, top = scores.argmax(axis=1), scores.max(axis=1)
        others = np.maximum((scores.sum(axis=1) - top) / (len(sizes) - 1), chance / 2) if len(sizes) > 1 else chance
        of_others, of_own = _MARGIN + _MARGIN_SHARE * others, _SHARE_OF_EXAMPLES * of_examples[best]
        needed = np.maximum(of_others, of_own)
        margins = (top - others) / needed
        # A few examples hold few of a category's words, so the clearest matches lend it theirs.
        lent = np.interp(margins, [_LENT_FROM, _LENT_FULLY_FROM], [0, _MOST_LENT])
        members = taught + csr_array((lent, (best, np.arange(count))), taught.shape)
    shared = (informative[:count] @ (taught @ counts).sign().T).toarray()[np.arange(count), best]
    return list(np.where((margins > 1) & (shared >= _LEAST_SHARED), best, -1).tolist())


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
