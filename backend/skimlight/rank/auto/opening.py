"""Where the author's own introduction would stand."""

from skimlight.language import Text
from skimlight.language.standing import Standing, is_question

_LOOKED_AT = 12
_MOST_SENTENCES = 3


def opening_sentences(text: Text) -> list[int]:
    """The first sentences that can stand alone, from the first paragraph that has any."""
    standing = Standing(text)
    found: list[int] = []
    for index in range(min(len(text.sentences), _LOOKED_AT)):
        if len(found) == _MOST_SENTENCES or (found and text.block_numbers[index] != text.block_numbers[found[0]]):
            break
        if text.block(index).role in ("paragraph", "standfirst") and standing.stands_alone(index):
            found.append(index)
    return [index for index in found if not is_question(text.sentences[index])] or found
