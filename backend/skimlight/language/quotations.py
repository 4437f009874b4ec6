"""Which sentences of a paragraph share a quotation."""

import re

_QUOTATION_MARK = re.compile('["“”„«»「」](?!(?<=\\d")[ -]?\\w)')  # not the inch mark of 12" pipes
_SINGLE_QUOTATION = re.compile(r"(?<!\w)[‘'](?:[^‘’']|(?<=\w)[’'](?=\w))+[’'](?!\w)")
_SINGLE_MARK = re.compile(r"(?<![\w‘'])[‘'](?=[A-Z])|(?<=[.,!?…])[’'](?!\w)")
_LONGEST = 8  # sentences


def quotations(sentences: list[str], start: int, stop: int) -> dict[int, range | None]:
    """Languages disagree on which marks open and which close, so the marks are only counted."""
    found: dict[int, range | None] = {}
    first, marks = start, 0
    for index in range(start, stop):
        marks += len(_QUOTATION_MARK.findall(sentences[index])) + _single_marks(sentences[index])
        if marks % 2 == 0:
            found.update(dict.fromkeys(range(first, index + 1), range(first, index + 1)))
        elif index + 1 == stop or index - first >= _LONGEST:  # a stray mark must not spoil a long paragraph
            found.update(dict.fromkeys(range(first, index + 1)))
        else:
            continue
        first, marks = index + 1, 0
    return found


def _single_marks(sentence: str) -> int:
    """Those that the sentence itself leaves unpaired. Most single marks are apostrophes."""
    if "'" not in sentence and "‘" not in sentence and "’" not in sentence:
        return 0
    return len(_SINGLE_MARK.findall(_SINGLE_QUOTATION.sub("", sentence)))
