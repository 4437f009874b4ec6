"""Chooses sentences that read well together: the worthiest, without repeats and with what they lean on."""

import heapq

import numpy as np

from skimlight.language import Text
from skimlight.language.standing import Standing, is_question
from skimlight.language.terms import Floats, Ints
from skimlight.rank.protocol import Goal, best_first
from skimlight.rank.query import Focus
from skimlight.summary.length import PATIENCE, Room
from skimlight.summary.novelty import Said
from skimlight.summary.sections import posts, section_starts

LONG = 5
"""From this many sentences on, a summary spreads over the sections and shows their headings."""
_OVERLAP_PENALTY = 0.7
_TIGHT = 150
_DRAFTS = 8
_C=4
_OV2=.6
_PRIOR_WEIGHT = 0.2
_MOST_REVISITS = 4  # of one candidate, which keeps a long summary linear


def choose(text: Text, worth: Floats, goal: Goal, focus: Focus | None = None) -> list[int]:
    """The summary's sentences in page order, given each sentence's worth on its own."""
    standing = Standing(text)
    draft = _Draft(text, goal, standing)
    worth = worth / max(worth.max(initial=0), 1e-9)
    if focus and focus.found:
        worth = focused(worth, focus)
        draft.answer(worth, focus)
    elif text.page.kind == "thread":
        draft.ask(worth)
    elif goal.words and goal.words <= _TIGHT:
        draft = _best_draft(text, worth, goal, standing)
    draft.grow(worth)
    draft.top_up(worth)
    return sorted(draft.room.taken)


def focused(worth: Floats, focus: Focus) -> Floats:
    """Worth for a reader with a query. Every sentence that matches comes before any that does not."""
    return focus.scores + _PRIOR_WEIGHT * worth + 2 * focus.matches


def _best_draft(text: Text, worth: Floats, goal: Goal, standing: Standing) -> "_Draft":
    """In a few words, the best sentence may leave room only for poor ones, so several starts are tried."""
    drafts = [_Draft(text, goal, standing)]
    drafts[0].grow(worth)
    for index in best_first(worth)[: 3 * _DRAFTS]:
        passage = standing.passage(index)
        draft = _Draft(text, goal, standing)
        if passage and len(drafts) < _DRAFTS and draft.room.holds(passage) and index not in drafts[0].room.taken:
            draft._take(list(passage))
            draft.grow(worth)
            drafts.append(draft)
    return max(drafts, key=lambda draft: _yield(text, worth, goal, sorted(draft.room.taken)))


def _yield(text, worth, goal, chosen):
    said, sizes, gain = Said(text.terms), text.terms.sizes, 0.0
    for index in sorted(chosen, key=lambda i: -worth[i]):
        gain += worth[index] * (sizes[index] + _C) * (1 - _OV2 * said.share(index))
        said.add(index)
    return gain / (sizes[chosen].sum() + goal.words)


class _Draft:
    def __init__(self, text: Text, goal: Goal, standing: Standing) -> None:
        self._text, self._goal = text, goal
        self.room = Room(text.terms.sizes, goal)
        self._standing, self._said = standing, Said(text.terms)
        self._wordings: set[str] = set()
        self._parts, self._crowding = _parts(text, goal)
        self._taken_from = [0] * len(self._crowding)

    def answer(self, worth: Floats, focus: Focus) -> None:
        """Takes the best match whatever it leans on, then the other matches that read well."""
        matches = [index for index in best_first(worth) if focus.matches[index]]
        best = max(matches[:5], key=lambda index: worth[index] - 0.25 * (not self._standing.is_fit(index)))
        passage = self._standing.passage(best)
        self._take(list(passage) if passage and self.room.holds(passage) else [best])
        self.grow(np.where(focus.matches, worth - 2, 0))
        for index in matches:
            if self.room.is_full:
                break
            if self._is_new(index) and self._standing.is_fit(index) and self.room.holds([index]):
                self._take([index])

    def ask(self, worth: Floats) -> None:
        """Starts a thread's summary with its question."""
        opening = np.flatnonzero(self._parts == 0)[:50].tolist()
        alone = [index for index in opening if self._standing.stands_alone(index)]
        asking = [index for index in alone if is_question(self._text.sentences[index])]
        if candidates := alone or opening:
            best = max(candidates, key=lambda index: worth[index] * (1 + (index in asking)))
            if self.room.holds([best]):
                self._take([best])

    def grow(self, worth: Floats) -> None:
        """Takes passages greedily. Values mostly fall as the summary grows, so only the best is worked out anew."""
        bounds = np.round(worth, 9).tolist()
        queue = [(-value, index, 0) for index, value in enumerate(bounds) if value > 0]
        heapq.heapify(queue)
        too_long = 0
        while queue and not self.room.is_full and too_long < PATIENCE:
            _, index, visits = heapq.heappop(queue)
            passage = [other for other in self._standing.passage(index) or () if other not in self.room.taken]
            if index not in passage:
                continue
            if not self.room.holds(passage):
                too_long += 1
                continue
            value = self._value(passage, bounds)
            if queue and value < -queue[0][0] and visits < _MOST_REVISITS:
                heapq.heappush(queue, (-value, index, visits + 1))
            elif all(map(self._is_new, passage)):
                self._take(passage)
                after = passage[-1] + 1
                if after < len(bounds) and bounds[after] > 0:  # it may have been waiting for this one
                    heapq.heappush(queue, (-bounds[after], after, 0))

    def top_up(self, worth: Floats) -> None:
        """Where too few sentences read well, keeps the length with the least bad of the others."""
        if not self.room.is_short:
            return
        ranked = best_first(worth)
        for is_good in (self._standing.is_fit, self._is_new, lambda _: True):
            for index in ranked:
                if not self.room.is_short:
                    return
                if self._is_unsaid(index) and self.room.holds([index]) and is_good(index):
                    self._take([index])
        unsaid = [index for index in ranked if self._is_unsaid(index)]
        if self.room.is_short and (nearest := self.room.nearest(unsaid)) is not None:
            self._take([nearest])

    def _value(self, passage: list[int], worth: list[float]) -> float:
        fresh = sum(worth[index] * (1 - _OVERLAP_PENALTY * self._said.share(index)) for index in passage)
        part = self._parts[passage[0]]
        return float(fresh / len(passage) / (1 + self._crowding[part] * (self._taken_from[part] + len(passage) - 1)))

    def _is_unsaid(self, index: int) -> bool:
        return self._text.sentences[index] not in self._wordings

    def _is_new(self, index: int) -> bool:
        return self._is_unsaid(index) and not self._said.repeats(index)

    def _take(self, passage: list[int]) -> None:
        for index in filter(self._is_unsaid, passage):
            self.room.take(index)
            self._said.add(index)
            self._wordings.add(self._text.sentences[index])
            self._taken_from[self._parts[index]] += 1


def _parts(text: Text, goal: Goal) -> tuple[Ints, list[float]]:
    """Each sentence's part of the page, and for each part how much one sentence from it discourages another."""
    kind = text.page.kind
    if kind == "thread":
        numbers, parts = np.unique(np.append(posts(text), 0), return_inverse=True)
        return parts[:-1], [4.0] * len(numbers)
    if goal.sentences < LONG and kind != "documentation":
        return np.zeros(len(text.sentences), np.intp), [0.0]
    _, parts, sizes = np.unique(section_starts(text), return_inverse=True, return_counts=True)
    fair_share = np.maximum(goal.sentences * sizes / sizes.sum(), 1)
    strength = 0.0 if len(sizes) == 1 else 0.6 if kind == "documentation" else 0.3
    return parts, (strength / fair_share).tolist()
