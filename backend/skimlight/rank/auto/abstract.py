"""Finds the summary that the author has labelled as such."""

from skimlight.language import Text
from skimlight.language.cues import has_cue

_TOP = 12  # sentences
_LONGEST_LABEL = 20  # characters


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
