"""How an outline and the sentences share a summary."""

from collections.abc import Iterable
from dataclasses import replace

from skimlight.language import Text
from skimlight.language.terms import words
from skimlight.rank.protocol import Goal
from skimlight.summary.length import Amount, Length
from skimlight.summary.outline import Item, outline_of

_BRIEF = 3  # sentences
_MOST_OF_LENGTH = 0.6
_FOR_A_SENTENCE = 20  # words


def outline_within(text: Text, length: Length, goal: Goal) -> tuple[list[Item], Goal]:
    """The outline, if the length has room for all of it, and the goal that is left for the sentences."""
    if isinstance(length, Amount) and not length.sentences:
        if not goal.words:  # the whole text is asked for
            return [], goal
        outline = outline_of(text)
        taken = len(words(" ".join(item.name for item in outline)))
        if not outline or taken > min(_MOST_OF_LENGTH * goal.words, goal.words - _FOR_A_SENTENCE):
            return [], goal
        left = goal.words - taken
        return outline, replace(goal, words=left, sentences=max(1, round(goal.sentences * left / goal.words)))
    is_brief_or_longer = (
        (length.sentences or 0) >= _BRIEF if isinstance(length, Amount) else length in ("brief", "long")
    )
    says_all = goal.sentences >= len(text.sentences)
    outline = outline_of(text) if is_brief_or_longer else []
    return [] if says_all and _sentences_of(text, outline) else outline, goal


def without_outline(text: Text, ranking: Iterable[int], outline: list[Item]) -> Iterable[int]:
    """The ranking, less the sentences that the outline gives already."""
    given = _sentences_of(text, outline)
    if not 0 < len(given) < len(text.sentences):
        return ranking
    return (index for index in ranking if index not in given)


def _sentences_of(text: Text, outline: list[Item]) -> set[int]:
    return {
        index
        for block, name in outline
        for index in range(*text.block_numbers.searchsorted([block, block + 1]))
        if text.sentences[index].rstrip(" .:。：") in name
    }
