"""The one selector: it turns any method's ranking into a summary that reads well."""

from collections.abc import Iterable

from skimlight.language import Text
from skimlight.rank.protocol import Goal
from skimlight.summary.length import PATIENCE, Room
from skimlight.summary.novelty import Said

_LEEWAY = 12  # words


def select(text: Text, ranking: Iterable[int], goal: Goal) -> list[int]:
    """The best sentences that fill the length, in page order.

    Fragments and repeats are passed over, and a sentence brings along those that it leans on. Only where too few
    sentences are left does the length win over these rules.
    """
    draft = _Draft(text, goal)
    passed_over: list[int] = []
    too_long = 0
    for index in ranking:
        needed = None if draft.said.repeats(index) else text.fitness.passage(index)
        passage = [other for other in needed or () if other not in draft.room.taken]
        fits = draft.room.holds(passage or [index])
        if passage and fits and not any(draft.said.repeats(other) for other in passage if other != index):
            draft.take(passage)
        else:
            passed_over.append(index)
            too_long += not fits
        if draft.room.is_full or too_long > PATIENCE:
            break
    if draft.room.is_short:
        draft.top_up(passed_over)
    return sorted(draft.room.taken)


class _Draft:
    def __init__(self, text: Text, goal: Goal) -> None:
        self.room, self.said = Room(text.terms.sizes, goal), Said(text)
        self._text, self._goal = text, goal

    def take(self, passage: Iterable[int]) -> None:
        for index in filter(self.said.lacks, passage):
            self.room.take(index)
            self.said.add(index)

    def top_up(self, ranked: list[int]) -> None:
        """Keeps the length with the least bad of the sentences that were passed over."""
        room, said, fitness = self.room, self.said, self._text.fitness
        if not room.taken:  # a good sentence that is somewhat too long beats scraps that fit
            is_near = self._text.terms.sizes <= 2 * (self._goal.words or 0) + _LEEWAY
            self.take(room.nearest([index for index in ranked if is_near[index] and fitness.stands_alone(index)]))
        for is_good in (lambda i: fitness.is_fit(i) and not said.repeats(i), lambda i: not said.repeats(i), said.lacks):
            for index in ranked:
                if room.is_short and room.holds([index]) and is_good(index):
                    self.take([index])
        if room.is_short:
            left = list(filter(said.lacks, ranked))
            self.take(room.nearest(list(filter(fitness.stands_alone, left)) or left))
