"""Orders sentences as a set: after each pick, a model says how much every other sentence would still add."""

from collections.abc import Iterator

import numpy as np

from skimlight.language import Text
from skimlight.language.arrays import preceding
from skimlight.language.cues import Cue, has_cue
from skimlight.language.terms import Floats, Ints, sums
from skimlight.models import Table, load, table_of
from skimlight.rank.greedy import greedily
from skimlight.rank.protocol import Goal, best_first

SHORTLIST = 6
"""So many sentences more than the summary holds have their wording read, which is slow."""
_LONGEST_SHORTLIST = 60
_LONG = 35  # words
_CUES: tuple[Cue, ...] = ("announces", "finding", "sums_up")
_THREAD_CUES: tuple[Cue, ...] = ("asks", "chats")
_REPEAT_PENALTY = 0.65
"""In a length in words, what a sentence loses when the picks hold all its terms."""
# The labels say what states a point, not what reads well, so these factors are set.
_OUT_OF_CONTEXT = 0.75
"""For a sentence that reads better after the one before it, where that is not picked."""
_ANNOUNCEMENT = 0.6
"""For a sentence such as "This guide will…", unless it is in documentation or is a plain text's own introduction."""
_BY_TIMES_HEARD = np.array([1, 0.8, 0.1])
"""For an author of a thread with none, one or more picks, so that the question leaves room for an answer."""


class Picks:
    """The sentences that have been picked so far, and how the others stand to them."""

    def __init__(self, text: Text, goal: Goal, scores: Floats) -> None:
        self._text = text
        self._voices = _voices(text) if text.page.kind == "thread" else None
        self._picked = np.zeros(len(scores))
        self._is_said = np.zeros(len(text.terms.vocabulary), np.bool_)
        self._term_counts: Ints = np.diff(text.terms.cells.starts).clip(1)
        self._wording = np.zeros((len(_CUES + _THREAD_CUES), len(scores)))
        self._echoes = np.zeros(len(scores), np.bool_)
        self._is_rebutted = np.zeros(len(scores), np.bool_)
        self._passages: dict[int, range] = {}  # of the sentences that need others beside them
        self.can_show = np.ones(len(scores), np.bool_)
        cues = _CUES + _THREAD_CUES if text.page.kind == "thread" else _CUES
        for index in best_first(scores)[: min(goal.sentences + SHORTLIST, _LONGEST_SHORTLIST)]:
            self._wording[: len(cues), index] = [has_cue(text.sentences[index], c, text.terms.language) for c in cues]
            self._echoes[index] = index and text.fitness.echoes(index)
            self._is_rebutted[index] = text.fitness.is_rebutted(index)
            passage = text.fitness.passage(index)
            self.can_show[index] = passage is not None
            if passage and len(passage) > 1:
                self._passages[index] = passage

    def add(self, picks: Ints) -> None:
        """One that cannot be shown counts for nothing, since the selector passes it over."""
        cells = self._text.terms.cells
        for index in picks[self.can_show[picks]].tolist():
            self._picked[self._passages.get(index, index)] = 1
        self._is_said[cells.terms[self._picked[cells.rows] > 0]] = True

    def said(self) -> Floats:
        """The share of each sentence's terms that the picks hold."""
        cells = self._text.terms.cells
        return sums(cells.rows, self._is_said[cells.terms], len(self._picked)) / self._term_counts

    def per_sentence(self, gains: Floats) -> Floats:
        """For a sentence that brings others along, the mean gain of all that it adds."""
        means = gains.copy()
        for index, passage in self._passages.items():
            if added := [other for other in passage if not self._picked[other]]:
                means[index] = sum(gains[added]) / len(added)
        return means

    def ease(self) -> Floats:
        """From 0 to 1, how well each sentence would read beside the picks."""
        lacks_context = self._echoes & (preceding(self._picked) == 0)
        heard = 0 if self._voices is None else sums(self._voices, self._picked).astype(np.intp)[self._voices]
        is_filler = self._wording[_CUES.index("announces")] * (self._text.page.kind != "documentation")
        is_filler[0] *= self._text.page.format != "text"
        ease: Floats = _OUT_OF_CONTEXT**lacks_context * _ANNOUNCEMENT**is_filler * _BY_TIMES_HEARD[np.minimum(heard, 2)]
        return ease

    def features(self) -> Table:
        """From these the model tells by what factor each sentence now adds more or less than its score says."""
        text, picked, said = self._text, self._picked, self.said()

        def picked_from(parts: Ints) -> Floats:
            return np.log1p(sums(parts, picked))[parts]

        return table_of(
            len(picked),
            [
                said,
                said**3,
                picked_from(text.block_numbers),
                picked_from(text.sections + 1),
                preceding(picked),
                self._is_rebutted,
                text.fitness.asking & (text.page.kind != "thread"),
                np.log(text.terms.sizes.clip(_LONG)),
                *self._wording,
            ],
        )


def _voices(text: Text) -> Ints:
    """For each sentence, a number for its author, or for its post where the author is unknown."""
    numbers: dict[str | int | None, int] = {}
    voices = [numbers.setdefault(block.author or block.post, len(numbers)) for block in text.page.blocks]
    return np.array(voices, np.intp)[text.block_numbers]


def with_variety(text: Text, goal: Goal, scores: Floats) -> Iterator[int]:
    """Every sentence once, best first, given how well each would serve on its own."""
    picks = Picks(text, goal, scores)

    def gains_after(taken: Ints) -> Floats:
        picks.add(taken)
        if goal.words:
            return scores * (1 - _REPEAT_PENALTY * picks.said())
        return picks.per_sentence(scores * np.exp(load("variety").scores(picks.features())) * picks.ease())

    return greedily(gains_after(np.empty(0, np.intp)), gains_after)
