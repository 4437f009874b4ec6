"""The default method: a model of what people's summaries use, adjusted by what only a page can tell."""

import numpy as np

from skimlight.language import Text
from skimlight.language.fitness import Fitness
from skimlight.language.lazy import lazy
from skimlight.language.terms import Floats
from skimlight.rank.auto.forecast import Forecast
from skimlight.rank.auto.hints import hints
from skimlight.rank.auto.model import Model, load
from skimlight.rank.auto.opening import TOP, introduction
from skimlight.rank.protocol import Goal, best_first

_OPENING_LEAD = 1.5
_ADJUSTMENT = 0.5
"""How far the adjustments to the sentences' worth carry over to a whole draft's."""


class Judge:
    """Judges the sentences of one text, and drafts made of them. The model runs when first needed."""

    def __init__(self, text: Text, goal: Goal, fitness: Fitness, model: Model | None = None) -> None:
        self._text, self._goal, self._fitness, self._model = text, goal, fitness, model or load()

    def worth(self) -> Floats:
        """Each sentence's worth on its own, from 0 to 1."""
        text, goal = self._text, self._goal
        if not text.terms.sizes.any():
            return np.ones(len(text.sentences))
        worth = self._forecast.worth * hints(text, self._forecast.worth, goal)
        if text.page.kind != "thread" and (goal.style == "indicative" or goal.sentences > 2):
            chances = self._model.opening.chances(self._forecast.table[:TOP])
            first = introduction(text, self._fitness, chances, worth, goal.sentences)
            if first is not None:
                worth[first] = _OPENING_LEAD * worth.max()
        return worth / float(worth.max())

    def merit(self, draft: list[int], worth: Floats) -> float:
        """The draft's expected F-measure against a person's summary, moved by how `worth` departs from the model's."""
        sizes = self._text.terms.sizes[draft]
        if not sizes.any():
            return 0.0
        adjustment = (worth[draft] * sizes).sum() / (self._forecast.worth[draft] * sizes).sum()
        expected = self._forecast.shared(draft) / (sizes.sum() + (self._goal.words or 0))
        return round(float(expected * adjustment**_ADJUSTMENT), 9)

    @lazy
    def _forecast(self) -> Forecast:
        return Forecast(self._text, self._goal, self._fitness, self._model)


def scores(text: Text, goal: Goal, model: Model | None = None) -> Floats:
    return Judge(text, goal, text.fitness, model).worth()


def rank(text: Text, goal: Goal) -> list[int]:
    return best_first(scores(text, goal))
