"""What the author's own labels settle: an abstract or a verdict belongs in the summary, and references do not."""

import numpy as np

from skimlight.language import Text
from skimlight.language.arrays import is_in
from skimlight.language.cues import has_cue
from skimlight.language.terms import Bools

_TOP = 12  # sentences
_LONGEST_LABEL, _VERDICT_LABEL = 20, 30  # characters


def abstract_opening(text: Text) -> int | None:
    """The first sentence of what the top of the page calls its abstract or summary, in a heading or before a colon."""
    for index, number in enumerate(text.block_numbers[:_TOP].tolist()):
        if index and number == text.block_numbers[index - 1]:
            continue
        label, colon, _ = text.sentences[index][:_LONGEST_LABEL].replace("：", ":").partition(":")
        if not colon:
            label = text.page.blocks[number - 1].text if number else ""
        is_labelled = 0 < len(label) < _LONGEST_LABEL and has_cue(label, "abstract", text.terms.language)
        if is_labelled and text.fitness.stands_alone(index):
            return index
    return None


def stated_verdict(text: Text) -> int | None:
    """The one sentence that opens with words such as "The bottom line is". Of several, each sums up only its part."""
    starts = (sentence[:_VERDICT_LABEL] for sentence in text.sentences)
    found = [index for index, start in enumerate(starts) if has_cue(start, "verdict", text.terms.language)]
    return found[0] if len(found) == 1 and text.fitness.stands_alone(found[0]) else None


def is_back_matter(text: Text) -> Bools:
    """For each sentence, whether it stands under a heading such as "References", after the first section."""
    blocks, language = text.page.blocks, text.terms.language
    later = set(text.sections.tolist()) - {int(text.sections[0])}
    starts = [start for start in later if has_cue(blocks[start].text, "back_matter", language)]
    return is_in(text.sections, np.array(starts, np.intp))
