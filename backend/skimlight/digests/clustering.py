"""Sorts documents into topics, or finds that they are all on one subject."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.collection import Collection
from skimlight.digests.vectors import likeness, subject_vectors
from skimlight.language.terms import Bools, Floats, Ints, unit_rows

Clustering = Literal["auto", "bisecting"]

_FEWEST_DOCUMENTS = 4
# The overlap from which groups count as one subject. Snippets share so few words that any few of them seem to split.
_ONE_SUBJECT_OF_FEW_SNIPPETS, _ONE_SUBJECT_OF_FEW_PAGES, _ONE_SUBJECT = 0.12, 0.33, 0.48
_SNIPPET_TERMS, _PAGE_TERMS = 20, 120
_FEW, _MANY = 10, 30
_OFF_SUBJECT = 0.3
_TIMES_USUAL_LIKENESS = 1.5
_STRAY_WORD = 0.2  # over the root of the number of documents, the likeness that one word in common may give
_CHANCE_LIKENESS, _CHANCE_LIKENESS_OF_PAGES = 0.04, 0.08  # what the language alone gives two snippets, and two pages
_FULL_LIKENESS = 0.3  # counted no higher, so that two pages with the same blurb do not make all groups look tight


@dataclass(frozen=True)
class Grouping:
    """Documents go by their numbers in the collection, and every list of them is in that order."""

    topics: list[list[int]]
    """Largest first."""
    on_subject: list[int]
    """Those in a topic, like the rest, or singled out by the query."""
    distinctness: float
    """From 0, where topics are barely apart, to 1, where they have nothing in common."""
    cohesion: float
    """The mean cosine of two documents in one context."""

    @property
    def contexts(self) -> list[list[int]]:
        """The sets of documents that are on one subject."""
        return self.topics or [self.on_subject]


def cluster(collection: Collection, members: list[int], method: Clustering = "auto") -> Grouping:
    """Groups these texts of the collection. Whether there are topics, and how many, is alike for both methods."""
    vectors = subject_vectors(collection, members)
    alike = likeness(vectors)
    # Documents in two languages share few words whatever they are about, which must not pass for two topics.
    languages = np.unique(collection.languages[members], return_inverse=True)[1]
    comparable = np.equal.outer(languages, languages) & ~np.eye(len(members), dtype=np.bool_)
    counts = collection.counts[members]
    fullness = _fullness(counts)
    groups = _groups(_linked(alike, comparable, fullness), alike) if len(members) >= _FEWEST_DOCUMENTS else []
    overlap = _overlap(groups, alike, comparable)
    if overlap >= _one_subject_from(counts, collection.is_asked, fullness):
        groups = []
    elif method == "bisecting" and len(groups) > 1:
        groups = _groups(_bisected(vectors, len(groups)), alike)
    closeness = alike.sum(axis=1)
    is_on_subject = closeness >= _OFF_SUBJECT * np.median(closeness)
    is_on_subject[[place for group in groups for place in group]] = True
    contexts = groups or [np.flatnonzero(is_on_subject).tolist()]
    pairs = sum(len(context) * (len(context) - 1) for context in contexts)
    return Grouping(
        [[members[place] for place in group] for group in sorted(groups, key=lambda group: (-len(group), group[0]))],
        [members[place] for place in np.flatnonzero(is_on_subject | collection.singled_out[members])],
        max(0.0, 1 - overlap / _ONE_SUBJECT) if groups else 0.0,
        sum(alike[np.ix_(context, context)].sum() for context in contexts) / max(pairs, 1),
    )


def _linked(alike: Floats, comparable: Bools, fullness: float) -> Ints:
    """Each document's group by average linkage, cut where groups are no more alike than two documents usually are."""
    from scipy.cluster.hierarchy import fcluster, linkage

    count = len(alike)
    # Among few documents, the pairs within a topic are much of the mean, so less of it counts.
    usual = (1 - 3 / (count + 1)) * alike[comparable].sum() / (comparable.sum() or 1)
    cut = max(_TIMES_USUAL_LIKENESS * usual, fullness * _CHANCE_LIKENESS_OF_PAGES, _STRAY_WORD / count**0.5)
    distances = np.maximum(1 - alike[np.triu_indices(count, 1)], 0)
    groups = fcluster(linkage(distances, "average"), 1 - cut, "distance").astype(np.intp)
    # Linkage never undoes an early merger, so each document then moves to the group that it fits best.
    for document, row in enumerate(alike - cut * ~np.eye(count, dtype=np.bool_)):
        fits = np.round(np.bincount(groups, row), 9)
        if fits.max() > fits[groups[document]]:
            groups[document] = fits.argmax()
    return groups


def _bisected(vectors: csr_array, clusters: int) -> Ints:
    """Each row's cluster by bisecting k-means (Steinbach, Karypis and Kumar, 2000)."""
    from sklearn.cluster import BisectingKMeans  # takes seconds to import
    from threadpoolctl import threadpool_limits

    shared = unit_rows(vectors[:, np.flatnonzero(np.bincount(vectors.indices) > 1)])
    narrow = csr_array((shared.data, shared.indices.astype(np.int32), shared.indptr.astype(np.int32)), shared.shape)
    with threadpool_limits(1):  # sums taken in another order would break ties another way
        return np.asarray(BisectingKMeans(clusters, n_init=5, random_state=0).fit_predict(narrow), np.intp)


def _groups(numbers: Ints, alike: Floats) -> list[list[int]]:
    """The groups without the members that are like no other but by chance, and so without groups of one."""
    groups = (np.flatnonzero(numbers == number).tolist() for number in np.unique(numbers))
    kept = ([place for place in group if alike[place, group].max() > _CHANCE_LIKENESS] for group in groups)
    return [group for group in kept if group]


def _overlap(groups: list[list[int]], alike: Floats, comparable: Bools) -> float:
    """How like a group's documents are to all outside it, as a share of how like they are to each other."""
    numbers = np.zeros(len(alike), np.intp)
    for number, group in enumerate(groups, 1):
        numbers[group] = number
    counted, together = comparable & np.logical_or.outer(numbers > 0, numbers > 0), np.equal.outer(numbers, numbers)
    within, across = (np.minimum(alike[counted & pairs], _FULL_LIKENESS) for pairs in (together, ~together))
    return float(across.mean() / within.mean()) if within.any() and len(across) else 1.0


def _fullness(counts: csr_array) -> float:
    """From 0 for snippets to 1 for whole pages."""
    return float(np.interp(np.log1p(np.median(np.diff(counts.indptr))), np.log([_SNIPPET_TERMS, _PAGE_TERMS]), [0, 1]))


def _one_subject_from(counts: csr_array, is_asked: Bools, fullness: float) -> float:
    """The overlap from which there are no topics."""
    documents = counts.shape[0]
    plenty = np.interp(documents, [_FEW, _MANY], [0, 1])
    of_few = np.interp(fullness, [0, 1], [_ONE_SUBJECT_OF_FEW_SNIPPETS, _ONE_SUBJECT_OF_FEW_PAGES])
    limit = np.interp(plenty, [0, 1], [of_few, _ONE_SUBJECT])
    # The more of the query's words most results share, the less room it leaves for several meanings.
    is_shared = np.bincount(counts.indices, minlength=counts.shape[1]) > documents / 2
    return float(limit / ((is_shared & is_asked).sum() or 1) ** (1 - plenty))
