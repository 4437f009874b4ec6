"""Sorts documents into topics, or finds that they are all on one subject."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from skimlight.digests.collection import Collection
from skimlight.digests.linkage import link
from skimlight.digests.vectors import likeness, subject_vectors
from skimlight.language.terms import Floats, Ints

Clustering = Literal["auto", "bisecting"]

_FEWEST_DOCUMENTS = 4  # two topics of two
# The kinship from which groups count as one subject. Snippets share so few words that any few of them seem to split.
_ONE_SUBJECT_OF_FEW_SNIPPETS, _ONE_SUBJECT = 0.17, 0.48
_SNIPPET_TERMS, _PAGE_TERMS = 20, 120
_FEW, _MANY = 10, 30
_OFF_SUBJECT = 0.3


@dataclass(frozen=True)
class Grouping:
    """Documents go by their numbers in the collection, and every list of them is in that order."""

    topics: list[list[int]]
    """Largest first."""
    on_subject: list[int]
    """Those in a topic, or otherwise like the rest."""
    distinctness: float = 0.0
    """From 0, where topics are barely apart, to 1, where they have nothing in common."""

    @property
    def contexts(self) -> list[list[int]]:
        return self.topics or [self.on_subject]


def cluster(collection: Collection, members: list[int], method: Clustering = "auto") -> Grouping:
    """Whether there are topics, and how many, is decided alike for both methods."""
    vectors = subject_vectors(collection, members)
    alike = likeness(vectors)
    groups = _groups(link(alike), alike) if len(members) >= _FEWEST_DOCUMENTS else []
    kinship = _kinship(groups, alike) if len(groups) > 1 else 1.0
    if kinship >= _one_subject_from(len(members), float(np.median(np.diff(collection.counts.indptr)))):
        groups = []
    elif method == "bisecting":
        from skimlight.digests.bisecting import bisect  # scikit-learn takes seconds to import

        split = _groups(bisect(vectors, len(groups)), alike)
        groups = split if len(split) > 1 else []
    closeness = alike.sum(axis=1)
    is_on_subject = closeness >= _OFF_SUBJECT * np.median(closeness)
    is_on_subject[[place for group in groups for place in group]] = True
    return Grouping(
        [[members[place] for place in group] for group in sorted(groups, key=lambda group: (-len(group), group[0]))],
        [members[place] for place in np.flatnonzero(is_on_subject)],
        max(0.0, 1 - kinship / _ONE_SUBJECT),
    )


def _groups(numbers: Ints, alike: Floats) -> list[list[int]]:
    """The groups without the members that share no word with any other, and so without groups of one."""
    groups = (np.flatnonzero(numbers == number).tolist() for number in np.unique(numbers))
    kept = ([place for place in group if alike[place, group].any()] for group in groups)
    return [group for group in kept if group]


def _kinship(groups: list[list[int]], alike: Floats) -> float:
    """How alike documents of different groups are, as a share of how alike those of one group are."""
    places = np.concatenate(groups)
    within = sum(alike[np.ix_(group, group)].sum() for group in groups)
    across = alike[np.ix_(places, places)].sum() - within
    squares = sum(len(group) ** 2 for group in groups)
    return float((across / (len(places) ** 2 - squares)) / (within / (squares - len(places))))


def _one_subject_from(documents: int, usual_terms: float) -> float:
    length = np.interp(np.log1p(usual_terms), np.log([_SNIPPET_TERMS, _PAGE_TERMS]), [0, 1])
    evidence = max(length, np.interp(documents, [_FEW, _MANY], [0, 1]))
    return float(np.interp(evidence, [0, 1], [_ONE_SUBJECT_OF_FEW_SNIPPETS, _ONE_SUBJECT]))
