"""The overview, in three levels: the best of each document, of those the best of each topic, and of those one text."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, hstack

from skimlight.digests.agreement import Agreement
from skimlight.digests.clustering import Grouping
from skimlight.digests.collection import Collection, narrowed, tally
from skimlight.digests.concepts import Concepts
from skimlight.digests.coverage import Coverage
from skimlight.digests.readability import readability
from skimlight.language.terms import Bools, Floats, Ints
from skimlight.rank.protocol import Goal, best_first
from skimlight.summary.length import Length, goal_for

_TOPIC_GOAL = Goal(2)
_FROM_A_DOCUMENT, _FROM_A_TOPIC = 10, 40
_SURPLUS = 4  # each level hands on this many times what the overview needs, at least
_PROMINENCE_FLOOR, _PROMINENCE_POWER = 0.2, 1.5
_EVENNESS = 0.3  # a power: the ranker singles out a few sentences, and here the others must count too
_POSITION = 0.4
_RANK_DECAY, _QUALITY_RANK_DECAY = 0.07, 0.15
_NEW_DOCUMENT = 0.05  # beside the best sentence's gain
_PROMINENCE_OFF_QUERY, _QUALITY_OFF_QUERY = 0.25, 0.7
_QUALITY_IN_OTHER_LANGUAGE = 0.4
# What unrelated documents share is chance, so the less alike they are, the more each sentence's prominence decides.
_COHESION, _POWER_OF_PROMINENCE = (0.025, 0.06), (1.5, 0.15)


class Overview:
    """Chooses rows of a collection. A sentence's prominence is how much its own document makes of it."""

    def __init__(
        self, collection: Collection, grouping: Grouping, importance: Floats, length: Length, on_query: Bools
    ) -> None:
        """`importance` is each sentence's within its document, from 0 to 1.

        `on_query` flags the documents that are wholly about the query, where it is no merit to repeat its words.
        """
        self._collection, self._grouping = collection, grouping
        members = grouping.on_subject
        self._rows = collection.rows(members)
        self.goal = goal_for(length, collection.sizes[self._rows])
        self.agreement = Agreement(collection, is_brief=not self.goal.words)
        position = 1 / np.sqrt(1 + np.arange(len(importance)) - collection.starts[collection.owners])
        prominence = (
            _PROMINENCE_FLOOR + (_POSITION * position + (1 - _POSITION) * importance**_EVENNESS) ** _PROMINENCE_POWER
        )
        relevance = np.where(on_query[collection.owners], 1, _relevance(collection))
        # Only search results have a rank: the order of tabs or texts says nothing.
        ranks = 1 + collection.owners * (collection.is_asked.any() and any(s.site for s in collection.sources))
        self._prominence = prominence * (_PROMINENCE_OFF_QUERY + relevance) * ~collection.is_stock / ranks**_RANK_DECAY
        self._concepts = Concepts(collection, self._prominence)
        self._held, self._weights = self._concepts.among(self._rows)

        self.scores = np.zeros(len(importance))
        """How well each sentence would serve the overview by itself, from 0 to 1."""
        self.scores[self._rows] = self._held @ self._weights
        self.scores *= self._prominence / np.sqrt(np.maximum(collection.sizes, 1))
        self.scores /= max(self.scores.max(), 1e-12)

        self._quality = np.zeros(len(importance))
        for member in members:
            self._shortlist(collection.rows([member]))
        [(usual_language, _)] = Counter(collection.languages[members].tolist()).most_common(1)
        self._quality[collection.languages[collection.owners] != usual_language] *= _QUALITY_IN_OTHER_LANGUAGE
        self._quality[relevance == 0] *= _QUALITY_OFF_QUERY
        self._quality /= ranks**_QUALITY_RANK_DECAY
        self._finalists = self._quality > 0
        self.topic_summaries = [self._summarize(collection.rows(topic)) for topic in grouping.topics]

    def sentences(self, goal: Goal, said: Sequence[int]) -> list[int]:
        """Those that add most to the rows already `said`, by topic and then by the rank of their documents."""
        collection, grouping = self._collection, self._grouping
        topic_of = np.full(len(collection.texts), len(grouping.topics))
        for number, topic in enumerate(grouping.topics):
            topic_of[topic] = number
        asked_for = self._finalists & collection.singled_out[collection.owners]
        is_candidate = asked_for if asked_for.any() else self._finalists.copy()
        is_candidate[[repeat for row in said for repeat in self.agreement.repeats(row)]] = False
        places = np.flatnonzero(is_candidate[self._rows])
        rows, held, weights = self._rows[places], self._held[places], self._weights.copy()
        weights[self._held[np.flatnonzero(np.isin(self._rows, said))].indices] = 0
        owners, most = collection.owners[rows], (held @ weights).max(initial=0)
        if grouping.topics:  # the further apart they are, the more it counts to speak of each
            sizes = np.array([*map(len, grouping.topics), 0])
            of_topics = _SURPLUS * grouping.distinctness**2 * most * np.sqrt(sizes / sizes.max())
            held, weights = _with_groups(held, weights, topic_of[owners], of_topics)
        if not goal.words:  # in words, this would favour short sentences
            held, weights = _with_groups(held, weights, owners, np.full(len(collection.texts), _NEW_DOCUMENT * most))
        return sorted(self._cover(rows, held, weights, goal), key=lambda row: (topic_of[collection.owners[row]], row))

    def _quota(self, least: int, sentences: int) -> int:
        return max(least, -(-_SURPLUS * self.goal.sentences * sentences // len(self._rows)))

    def _shortlist(self, rows: Ints) -> None:
        """Hands on a document's sentences that read well, and others only where those are too few for the length."""
        wanted, good = self._quota(min(_FROM_A_DOCUMENT, 2 * self.goal.sentences), len(rows)), 0
        poor: dict[int, float] = {}
        for row in rows[best_first(self.scores[rows])[: 3 * wanted]].tolist():
            if (ease := readability(self._collection, row)) < 1:
                poor[row] = ease
                continue
            self._quality[row], good = 1, good + 1
            if good == wanted:
                break
        lacking = max(0, self._quota(2, len(rows)) // 2 - good)
        for row in sorted(poor, key=lambda row: -poor[row] * self.scores[row])[:lacking]:
            self._quality[row] = poor[row]

    def _summarize(self, rows: Ints) -> list[int]:
        """A topic's summary. Only its best sentences stay among the finalists."""
        held, weights = self._concepts.among(rows)
        places = np.flatnonzero(self._quality[rows])
        summary = self._cover(rows[places], held[places], weights, _TOPIC_GOAL)
        density = self._quality[rows] * (held @ weights) / np.sqrt(np.maximum(self._collection.sizes[rows], 1))
        self._finalists[rows[best_first(density)[self._quota(_FROM_A_TOPIC, len(rows)) :]]] = False
        self._finalists[summary] = True
        return sorted(summary)

    def _cover(self, rows: Ints, held: csr_array, weights: Floats, goal: Goal) -> list[int]:
        if not len(rows):
            return []
        power = np.interp(self._grouping.cohesion, _COHESION, _POWER_OF_PROMINENCE)
        quality = self._quality[rows] * (self._prominence[rows] / self._prominence[rows].max()) ** power
        coverage = Coverage(
            narrowed(held),
            weights[np.unique(held.indices)],
            self._collection.sizes[rows],
            quality,
            lambda place: np.flatnonzero(np.isin(rows, self.agreement.repeats(int(rows[place])))),
        )
        return list(rows[coverage.best(goal)].tolist())


def _with_groups(held: csr_array, weights: Floats, groups: Ints, group_weights: Floats) -> tuple[csr_array, Floats]:
    """Makes taking a sentence from each group a concept too."""
    belongs = tally(np.arange(len(groups)), groups, (len(groups), len(group_weights)))
    return hstack([held, belongs], format="csr"), np.concatenate([weights, group_weights])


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
