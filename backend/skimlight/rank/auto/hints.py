"""What a page tells of a sentence and a corpus does not, and what the style asks for."""

import numpy as np

from skimlight.document import Card, Role
from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.endings import is_question
from skimlight.language.sentences import split_sentences
from skimlight.language.terms import Floats, Shape, sums
from skimlight.rank.protocol import Goal
from skimlight.rank.sections import covers_sections, section_starts

_ROLES: dict[Role, float] = {"standfirst": 1.2, "item": 0.8, "quote": 0.6}
_SUMMING_UP = {"indicative": 1.15, "informative": 1.5}
_LEVELLING = 0.35
"""The model favours openings. Evening its scores out gives findings further down their chance."""
_SHORT_HEADING = 40  # characters
_READ_FOR_CUES = {"indicative": 12, "informative": 100}


def hints(text: Text, worth: Floats, goal: Goal) -> Floats:
    """A factor for each sentence. Only those that might be chosen are read for their wording."""
    style = goal.style
    by_block = [_ROLES.get(block.role, 1) * (1 - 0.6 * block.link_share**2) for block in text.page.blocks]
    factors: Floats = np.array(by_block)[text.block_numbers] * (1 + 0.4 * _described(text) ** 2)
    if text.page.kind != "thread":
        factors *= _by_section(text, goal)
    if text.page.card:
        factors[_on_card(text, text.page.card)] *= 0.2
    if style == "informative":
        factors *= _informative(text) / worth**_LEVELLING
    for index in np.argsort(-worth * factors, kind="stable")[: _READ_FOR_CUES[style]].tolist():
        sentence, language = text.sentences[index], text.terms.language
        if is_question(sentence):
            factors[index] *= 0.7
        elif has_cue(sentence, "announces", language):
            factors[index] *= 1.15 if style == "indicative" else 0.5
        elif style == "informative" and has_cue(sentence, "finding", language):
            factors[index] *= 1.5
    return factors


def _by_section(text: Text, goal: Goal) -> Floats:
    """Favours what sums up, and avoids back matter. Where sections are to be covered, each says first what it is on."""
    blocks, language = text.page.blocks, text.terms.language
    starts, firsts, sections = np.unique(section_starts(text), return_index=True, return_inverse=True)
    by_heading = np.ones(len(starts))
    for section, start in enumerate(starts.tolist()):
        if start >= 0 and len(heading := blocks[start].text) <= _SHORT_HEADING:
            if has_cue(heading, "sums_up", language):
                by_heading[section] = _SUMMING_UP[goal.style]
            elif section and has_cue(heading, "back_matter", language):
                by_heading[section] = 0.3
    factors: Floats = by_heading[sections]
    if covers_sections(text, goal) and text.page.format != "text":
        factors[firsts] *= 1.3
    return factors


def _on_card(text: Text, card: Card) -> list[int]:
    """The sentences that the reader has just seen on the card, such as a recipe's steps."""
    values = (value for fact in card.facts for value in fact.values)
    shown = {sentence for value in values for sentence in split_sentences(value, text.language)}
    return [index for index, sentence in enumerate(text.sentences) if sentence in shown]


def _described(text: Text) -> Floats:
    """How much of the page's own description each sentence holds."""
    terms, cells = text.terms, text.terms.cells
    weights = np.zeros(len(terms.vocabulary))
    weights[terms.lookup(text.page.description[:500])] = 1
    weights *= ~terms.is_stop
    return sums(cells.rows, weights[cells.terms], len(terms.sizes)) / max(float(weights.sum()), 6)


def _informative(text: Text) -> Floats:
    """Favours figures, and the end of the text, where conclusions are."""
    terms, count = text.terms, len(text.sentences)
    is_figure = terms.token_shapes[terms.word_tokens] == Shape.DIGIT
    figures = np.minimum(sums(terms.word_rows, is_figure, count), 2)
    return (1 + 0.12 * figures) * (1 + 0.25 * (np.arange(count) / count) ** 2)
