"""The overview, in three levels: the best of each document, of those the best of each topic, and of those one text."""

from collections import Counter

import numpy as np
from scipy.sparse import csr_array, hstack

from skimlight.digests.clustering import Grouping
from skimlight.digests.collection import Collection, narrowed, tally
from skimlight.digests.concepts import Concepts
from skimlight.digests.coverage import Coverage
from skimlight.digests.readability import readability
from skimlight.language.terms import Bools, Floats, Ints
from skimlight.rank.protocol import Goal, best_first
from skimlight.summary.length import Length, goal_for

_TOPIC_GOAL = Goal(2)
_FROM_A_DOCUMENT = 10
_FROM_A_TOPIC = 40
_SURPLUS = 4  # each level hands on this many times what the overview needs, at least
_STRESS_FLOOR, _STRESS_POWER = 0.2, 1.5
_POSITION = 0.4
_RANK_DECAY, _MERIT_RANK_DECAY = 0.07, 0.15
_NEW_DOCUMENT = 0.15  # beside the best sentence's gain
_STRESS_OFF_QUERY, _MERIT_OFF_QUERY = 0.25, 0.7
_MERIT_IN_OTHER_LANGUAGE = 0.4
_TITLE_STRESS = 0.6
# What unrelated documents share is chance, so the less alike they are, the more each sentence's own stress decides.
_COHESION, _MERIT_STRESS = (0.025, 0.06), (1.5, 0.15)


class Overview:
    def __init__(self, collection: Collection, grouping: Grouping, worth: Floats, length: Length) -> None:
        """`worth` is each sentence's within its document, from 0 to 1."""
        self._collection, self._grouping = collection, grouping
        members = grouping.on_subject
        self._rows = collection.rows(members)
        self._goal = goal_for(length, collection.sizes[self._rows])
        position = 1 / np.sqrt(1 + np.arange(len(worth)) - collection.starts[collection.owners])
        stress = _STRESS_FLOOR + (_POSITION * position + (1 - _POSITION) * worth) ** _STRESS_POWER
        relevance = _relevance(collection)
        ranks = _ranks(collection)[collection.owners]
        self._stress = stress * (_STRESS_OFF_QUERY + relevance) / ranks**_RANK_DECAY
        title_stress = _TITLE_STRESS * np.maximum.reduceat(self._stress, collection.starts[:-1])
        self._concepts = Concepts(collection, self._stress, title_stress)
        self._held, self._weights = self._concepts.among(self._rows)

        self._merit = np.zeros(len(worth))
        gains = np.zeros(len(worth))
        gains[self._rows] = self._held @ self._weights
        promise = self._stress * gains / np.sqrt(np.maximum(collection.sizes, 1))
        for member in members:
            self._shortlist(member, promise)
        self._merit[relevance == 0] *= _MERIT_OFF_QUERY
        self._merit[~_in_usual_language(collection, members)[collection.owners]] *= _MERIT_IN_OTHER_LANGUAGE
        self._merit /= ranks**_MERIT_RANK_DECAY

        self.topic_summaries: list[list[int]] = []
        self._finalists = self._merit > 0
        for topic in grouping.topics:
            self._summarize(topic)

    def sentences(self) -> list[int]:
        """By topic, and then by the rank of their documents."""
        collection, grouping = self._collection, self._grouping
        topic_of = np.full(len(collection.texts), len(grouping.topics))
        for number, topic in enumerate(grouping.topics):
            topic_of[topic] = number
        asked_for = self._finalists & collection.singled_out[collection.owners]
        places = np.flatnonzero((asked_for if asked_for.any() else self._finalists)[self._rows])
        rows, held, weights = self._rows[places], self._held[places], self._weights
        owners, most = collection.owners[rows], (held @ weights).max()
        if grouping.topics:  # the further apart they are, the more it counts to speak of each
            sizes = np.array([*map(len, grouping.topics), 0])
            of_topics = _SURPLUS * grouping.distinctness**2 * most * np.sqrt(sizes / sizes.max())
            held, weights = _with_groups(held, weights, topic_of[owners], of_topics)
        if not self._goal.words:  # in words, this would favour short sentences
            held, weights = _with_groups(held, weights, owners, np.full(len(collection.texts), _NEW_DOCUMENT * most))
        chosen = self._cover(rows, held, weights, self._goal)
        return sorted(chosen, key=lambda row: (topic_of[collection.owners[row]], row))

    def _quota(self, least: int, sentences: int) -> int:
        return max(least, -(-_SURPLUS * self._goal.sentences * sentences // len(self._rows)))

    def _shortlist(self, member: int, promise: Floats) -> None:
        """Hands on the sentences that read well, and others only where those are too few for the length."""
        text, start = self._collection.texts[member], self._collection.starts[member]
        fitness, count = text.fitness, len(text.sentences)
        wanted = self._quota(_FROM_A_DOCUMENT, count)
        good: list[int] = []
        poor: dict[int, float] = {}
        for index in best_first(promise[start : start + count])[: 3 * wanted]:
            if (ease := readability(text, fitness, index)) < 1:
                poor[index] = ease
                continue
            good.append(index)
            if len(good) == wanted:
                break
        self._merit[start + np.array(good, np.intp)] = 1
        lacking = max(0, self._quota(2, count) // 2 - len(good))
        for index in sorted(poor, key=lambda index: -poor[index] * promise[start + index])[:lacking]:
            self._merit[start + index] = poor[index]

    def _summarize(self, topic: list[int]) -> None:
        rows = self._collection.rows(topic)
        held, weights = self._concepts.among(rows)
        places = np.flatnonzero(self._merit[rows])
        summary = self._cover(rows[places], held[places], weights, _TOPIC_GOAL)
        self.topic_summaries.append(sorted(summary))
        density = self._merit[rows] * (held @ weights) / np.sqrt(np.maximum(self._collection.sizes[rows], 1))
        self._finalists[rows[best_first(density)[self._quota(_FROM_A_TOPIC, len(rows)) :]]] = False
        self._finalists[summary] = True

    def _cover(self, rows: Ints, held: csr_array, weights: Floats, goal: Goal) -> list[int]:
        collection = self._collection
        terms = narrowed(collection.sentence_counts[rows]).sign()
        power = np.interp(self._grouping.cohesion, _COHESION, _MERIT_STRESS)
        merit = self._merit[rows] * (self._stress[rows] / self._stress[rows].max()) ** power
        coverage = Coverage(narrowed(held), weights[np.unique(held.indices)], terms, collection.sizes[rows], merit)
        return list(rows[coverage.best(goal)].tolist())


def _with_groups(held: csr_array, weights: Floats, groups: Ints, group_weights: Floats) -> tuple[csr_array, Floats]:
    """Makes taking a sentence from each group a concept too."""
    belongs = tally(np.arange(len(groups)), groups, (len(groups), len(group_weights)))
    return hstack([held, belongs], format="csr"), np.concatenate([weights, group_weights])


def _ranks(collection: Collection) -> Floats:
    """Each text's rank, from 1. Only search results have one: the order of tabs or texts says nothing."""
    are_results = collection.is_asked.any() and any(text.page.url for text in collection.texts)
    return 1 + np.arange(len(collection.texts), dtype=np.float64) * are_results


def _in_usual_language(collection: Collection, members: list[int]) -> Bools:
    """For each text, whether it is in the language of most members, or where two tie, of the higher ranked."""
    [(usual, _)] = Counter(collection.languages[members].tolist()).most_common(1)
    return np.asarray(collection.languages == usual)


def _relevance(collection: Collection) -> Floats:
    """How much of the query each sentence holds, from 0 to 1 across all the documents. Rare words count for more."""
    asked = np.flatnonzero(collection.is_asked)
    if not len(asked):
        return np.zeros(len(collection.sizes))
    held = collection.sentence_counts[:, asked].sign()
    # A word that hardly any document uses is more likely part of the asking ("describe") than of the subject.
    spread = np.sqrt(collection.counts[:, asked].sign().mean(axis=0))
    matched = held @ (spread * np.log1p(held.shape[0] / (1 + held.sum(axis=0))))
    relevance: Floats = matched / max(matched.max(), 1e-12)
    return relevance
