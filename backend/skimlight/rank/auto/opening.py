"""Finds the author's own introduction."""

from itertools import groupby, islice

import numpy as np

from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.endings import is_question
from skimlight.language.fitness import Fitness
from skimlight.language.terms import Floats, words

TOP = 12
"""How many sentences count as the top of a page."""
_IN_TURN = (1.0, 0.85, 0.75)
"""How welcome the first sentences of a paragraph are as a start."""
_SPEECH_DASHES = ("– ", "— ")
_SHORT_LABEL = 20  # characters
_SHORT_TITLE = 4  # words
_MOST_PARAGRAPHS = 2
_SURE = (0.7, 0.6, 0.1)
"""How likely an introduction must be, with room for one, two, and three or more sentences."""
_FIRST_COME = 0.4
"""A paragraph gives way to the next only if its chance is less than this share of that one's."""
_ON_TOPIC = 0.2
"""The least worth, beside the best sentence's. Below it are disclosures and notes to readers."""


def opening_paragraphs(text: Text, fitness: Fitness) -> list[list[int]]:
    """Of the first paragraphs that have any, the first sentences that can stand alone."""
    paragraphs: list[list[int]] = []
    top = text.block_numbers[:TOP].tolist()
    for _, indices in groupby(range(len(top)), top.__getitem__):
        prose = (index for index in indices if text.block(index).role in ("paragraph", "standfirst"))
        prose = (index for index in prose if not text.sentences[index].startswith(_SPEECH_DASHES))
        if found := list(islice(filter(fitness.stands_alone, prose), len(_IN_TURN))):
            paragraphs.append([index for index in found if not is_question(text.sentences[index])] or found)
        if len(paragraphs) == _MOST_PARAGRAPHS:
            break
    return paragraphs


def introduction(text: Text, fitness: Fitness, chances: Floats, worth: Floats, room: int) -> int | None:
    """The sentence to start from, if any. `chances` says how like an introduction each one at the top is."""
    if (abstract := _abstract(text, fitness)) is not None:
        return abstract
    least = _ON_TOPIC * worth.max()
    on_topic = [found for found in opening_paragraphs(text, fitness) if worth[found].max() >= least]
    likeliest = max((chances[found].max() for found in on_topic), default=0)
    for found in on_topic:
        if _defines_title(text, found[0]):
            return found[0]
        if chances[found].max() > max(_SURE[min(room, len(_SURE)) - 1], _FIRST_COME * likeliest):
            return found[np.argmax(chances[found] * worth[found] * _IN_TURN[: len(found)])]
    return None


def _abstract(text: Text, fitness: Fitness) -> int | None:
    """The first sentence of what the top of the page itself calls its abstract or summary."""
    for index, number in enumerate(text.block_numbers[:TOP].tolist()):
        if index and number == text.block_numbers[index - 1]:
            continue
        label, colon, _ = text.sentences[index][:_SHORT_LABEL].replace("：", ":").partition(":")
        if not colon:
            label = text.page.blocks[number - 1].text if number else ""
        is_labelled = 0 < len(label) < _SHORT_LABEL and has_cue(label, "abstract", text.terms.language)
        if is_labelled and fitness.stands_alone(index):
            return index
    return None


def _defines_title(text: Text, index: int) -> bool:
    """Whether the sentence starts with the page's short title, as an encyclopedia's or a manual's first one does."""
    terms = text.terms
    if text.page.format == "text" or len(terms.lookup(text.page.title)) > _SHORT_TITLE:
        return False
    title = words(text.page.title)
    if not 0 < len(title) <= min(_SHORT_TITLE, terms.sizes[index] - 6):
        return False
    return set(terms.keys(title)) <= set(terms.keys(words(text.sentences[index])[: len(title) + 2]))
