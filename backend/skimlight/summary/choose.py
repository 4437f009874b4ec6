"""Chooses sentences that read well together: the worthiest, without repeats and with what they lean on."""

from collections.abc import Callable
from functools import partial

import numpy as np

from skimlight.language import Text
from skimlight.language.fitness import Fitness
from skimlight.language.terms import Bools, Floats
from skimlight.rank.auto import Judge
from skimlight.rank.protocol import Goal, best_first
from skimlight.rank.query import Focus
from skimlight.summary.draft import Draft
from skimlight.summary.sections import parts_to_cover
from skimlight.summary.thread import Thread

_PRIOR_WEIGHT = 0.2
_TIGHT = 150  # words
_LEEWAY = 12  # words
_DRAFTS = 7
_SHORTLIST = 100  # sentences, from which the drafts are made


def choose(text: Text, fitness: Fitness, goal: Goal, focus: Focus | None, worth: Floats | None) -> list[int]:
    """The summary's sentences in page order. `worth` stands in for the model's score for each."""
    judge = Judge(text, goal, fitness)
    new_draft = partial(Draft, text, goal, fitness, parts_to_cover(text, goal))
    draft = new_draft()
    worth = judge.worth() if worth is None else worth / max(worth.max(initial=0), 1e-9)
    if focus and focus.found:
        worth = focused(worth, focus)
        _start_with_matches(draft, worth, focus, fitness)
    elif text.page.kind == "thread":
        thread = Thread(text, fitness)
        if draft.room.holds(question := thread.question(worth)):
            draft.take(question)
        worth = thread.as_answers(worth)
    elif goal.words and goal.words <= _TIGHT:
        drafts = _drafts(new_draft, worth, fitness)
        draft = drafts[np.argmax([judge.merit(sorted(draft.room.taken), worth) for draft in drafts])]
    draft.grow(worth)
    if draft.room.is_short:
        _top_up(draft, worth, fitness, text.terms.sizes <= 2 * (goal.words or 0) + _LEEWAY)
    return sorted(draft.room.taken)


def focused(worth: Floats, focus: Focus) -> Floats:
    """Worth for a reader with a query. Every sentence that matches comes before any that does not."""
    return focus.scores + _PRIOR_WEIGHT * worth + 2 * focus.matches


def _start_with_matches(draft: Draft, worth: Floats, focus: Focus, fitness: Fitness) -> None:
    """Takes the best match whatever it leans on, then the matches that read well, then the other whole ones."""
    matches = [index for index in best_first(worth) if focus.matches[index]]
    best = max(matches[:5], key=lambda index: worth[index] - 0.25 * (not fitness.is_fit(index)))
    passage = fitness.passage(best)
    draft.take(passage if passage and draft.room.holds(passage) else [best])
    draft.grow(np.where(focus.matches, worth - 2, 0))
    for index in matches:
        if draft.room.is_full:
            break
        if draft.room.holds([index]) and draft.is_new(index) and fitness.is_fit(index):
            draft.take([index])


def _drafts(new_draft: Callable[[], Draft], worth: Floats, fitness: Fitness) -> list[Draft]:
    """In a few words, the best sentence may leave room only for poor ones, so several starts are tried."""
    ranked, worth = best_first(worth), worth.copy()
    worth[ranked[_SHORTLIST:]] = 0
    drafts = [new_draft()]
    drafts[0].grow(worth)
    for index in ranked[: 3 * _DRAFTS]:
        if len(drafts) < _DRAFTS and index not in drafts[0].room.taken and (passage := fitness.passage(index)):
            draft = new_draft()
            if draft.room.holds(passage):
                draft.take(passage)
                draft.grow(worth)
                drafts.append(draft)
    return drafts


def _top_up(draft: Draft, worth: Floats, fitness: Fitness, is_near: Bools) -> None:
    """Where too few sentences read well, keeps the length with the least bad of the others."""
    ranked = best_first(worth)
    if not draft.room.taken:  # a good sentence that is somewhat too long beats scraps that fit
        draft.take(draft.room.nearest([i for i in ranked[:_SHORTLIST] if is_near[i] and fitness.stands_alone(i)]))
    for is_good in (lambda index: fitness.is_fit(index) and draft.is_new(index), draft.is_new, draft.is_unsaid):
        for index in ranked:
            if not draft.room.is_short:
                return
            if draft.room.holds([index]) and is_good(index):
                draft.take([index])
    unsaid = list(filter(draft.is_unsaid, ranked))
    if draft.room.is_short:
        draft.take(draft.room.nearest(list(filter(fitness.stands_alone, unsaid[:200])) or unsaid))
