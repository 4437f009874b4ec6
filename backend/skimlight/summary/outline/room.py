"""How an outline and the sentences share a summary."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import dropwhile

from msgspec import structs

from skimlight.document import Sentence
from skimlight.language import Text
from skimlight.language.terms import words
from skimlight.rank.protocol import Goal
from skimlight.summary.context import names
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
        taken = words_in(outline)
        if not outline or taken > min(_MOST_OF_LENGTH * goal.words, goal.words - _FOR_A_SENTENCE):
            return [], goal
        left = goal.words - taken
        return outline, replace(goal, words=left, sentences=max(1, round(goal.sentences * left / goal.words)))
    is_brief_or_longer = (
        (length.sentences or 0) >= _BRIEF if isinstance(length, Amount) else length in ("brief", "long")
    )
    says_all = goal.sentences >= len(text.sentences)
    outline = outline_of(text) if is_brief_or_longer else []
    return [] if says_all and sentences_in(text, outline) else outline, goal


def words_in(outline: list[Item]) -> int:
    return len(words("\n".join(item.name for item in outline)))


def sentences_in(text: Text, outline: list[Item]) -> set[int]:
    """The sentences that the outline gives whole."""
    return {
        index
        for block, name in outline
        for index in range(*text.block_numbers.searchsorted([block, block + 1]))
        if text.sentences[index].rstrip(" .:。：") in name
    }


def under_items(text: Text, sentences: Iterable[Sentence], outline: list[Item]) -> Iterator[Sentence]:
    """Gives a sentence its item's name as its heading, unless it names that item or follows another of its own."""
    previous = None
    for sentence in sentences:
        item = _item_above(text, int(text.block_numbers[sentence.index]), outline)
        if item and item != previous and not names(sentence.text, item.name):
            yield structs.replace(sentence, heading=item.name)
        else:
            yield sentence
        previous = item


def _item_above(text: Text, number: int, outline: list[Item]) -> Item | None:
    """An item that is a line of its own reaches to the next heading of its rank; any other is only its block."""
    if not (count := bisect_right(outline, number, key=lambda item: item.block)):
        return None
    item = outline[count - 1]
    own, *below = text.page.blocks[item.block : number + 1]
    heads_section = own.level or (own.role == "paragraph" and own.bold == len(own.text))
    body = dropwhile(lambda block: block.level, below)  # a heading straight below the item only says more of it
    is_inside = heads_section and not any(0 < block.level <= (own.level or 6) for block in body)
    return item if is_inside or not below else None
