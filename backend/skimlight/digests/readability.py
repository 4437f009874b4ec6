"""How well a sentence reads among those of other pages."""

import re

from skimlight.language import Text
from skimlight.language.endings import is_question
from skimlight.language.fitness import Fitness

_FEWEST_WORDS = 8
_OF_LEANING, _OF_FRAGMENT = 0.6, 0.4
_PIECED_TOGETHER = re.compile(r"\.\.\.|…| [·|»] |•")  # as search engines make snippets
_QUOTED = ('"', "“", "„", "”", "«", "「", "``")


def readability(text: Text, fitness: Fitness, index: int) -> float:
    """From 0 to 1, which only a whole statement that needs no other gets."""
    sentence = text.sentences[index]
    fullness = min(1.0, (1 + int(text.terms.sizes[index])) / (1 + _FEWEST_WORDS))
    if not fitness.is_fit(index) or _PIECED_TOGETHER.search(sentence):
        return fullness * _OF_FRAGMENT
    is_speech = index > 0 and sentence.startswith(_QUOTED)  # whose speaker was introduced before it
    if is_speech or is_question(sentence) or not fitness.stands_alone(index):
        return fullness * _OF_LEANING
    return fullness
