"""A thread's summary: what was asked, then the answers that speak to it."""

import numpy as np

from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.fitness import Fitness
from skimlight.language.terms import Floats, Ints, sums
from skimlight.rank.protocol import best_first

_READ_FOR_WORDING = 60
_FULL_ANSWER = 40  # words, or any code


class Thread:
    def __init__(self, text: Text, fitness: Fitness) -> None:
        self._text, self._fitness = text, fitness
        self._posts: Ints = np.array([block.post or 0 for block in text.page.blocks], np.intp)[text.block_numbers]
        # A notice from the forum may stand above the first real post.
        top = range(min(len(text.sentences), _READ_FOR_WORDING))
        first = next((index for index in top if text.block(index).author or fitness.is_fit(index)), 0)
        self._asked = np.flatnonzero(self._posts == self._posts[first])[:_READ_FOR_WORDING]

    def question(self, worth: Floats) -> list[int]:
        """The sentence of the first post that best says what it wants. None will do where the title says it all."""
        text = self._text
        asked: list[int] = self._asked.tolist()
        titled = text.terms.share_held(text.terms.lookup(text.page.title))

        def merit(index: int) -> float:
            asks = self._fitness.asking[index] or has_cue(text.sentences[index], "asks", text.terms.language)
            substance = min(1, np.diff(text.terms.cells.starts[index : index + 2])[0] / 6)
            return float(
                worth[index] ** 0.5 * (1 + asks) * (1 + titled[index]) * substance / (1 + 0.04 * (index - asked[0]))
            )

        candidates = list(filter(self._fitness.stands_alone, asked)) or list(filter(self._fitness.is_fit, asked))
        candidates = candidates or [index for index in asked if self._fitness.asking[index]]
        return [max(candidates, key=merit)] if candidates else []

    def as_answers(self, worth: Floats) -> Floats:
        """Favours the start of early, full replies that take up the question's words, over small talk."""
        text, terms = self._text, self._text.terms
        _, firsts, posts = np.unique(self._posts, return_index=True, return_inverse=True)
        later = np.maximum(posts - posts[self._asked[0]] - 1, 0)
        within = np.abs(np.arange(len(posts)) - firsts[posts])
        fullness = np.minimum(1, sums(posts, terms.sizes) / _FULL_ANSWER)[posts]
        fullness[np.isin(self._posts, [block.post or 0 for block in text.page.blocks if block.role == "code"])] = 1
        bearing = terms.share_held(terms.word_terms[np.isin(terms.word_rows, self._asked)])
        bearing[self._asked] = 0
        value: Floats = (worth * fullness) ** 0.5 * (1 + bearing / max(bearing.max(), 1e-9))
        value /= (1 + 0.08 * later) * (1 + 0.04 * within)
        value[self._asked] *= 0.7
        first_said = {sentence: index for index, sentence in reversed(list(enumerate(text.sentences)))}
        value *= [first_said[sentence] == index for index, sentence in enumerate(text.sentences)]  # a repeat is a quote
        for index in best_first(value)[:_READ_FOR_WORDING]:
            if self._fitness.asking[index] or has_cue(text.sentences[index], "chats", terms.language):
                value[index] *= 0.4
        return value / max(float(value.max()), 1e-9)
