"""The blocks that could be a page's items, in groups that are marked up alike, and the words that name each."""

import re
from collections import defaultdict
from typing import NamedTuple

from skimlight.document import Block
from skimlight.language import Text
from skimlight.language.endings import FULL_STOPS, last_mark

FEWEST_ITEMS = 3
_MOST_BLOCKS = 2000
_LONGEST_NAME, _SHORT_NAME = 260, 110  # characters
_TELLING_LEAD = 15  # characters; a shorter one, such as "Myth:", needs the rest of its sentence
_NUMBERING = re.compile(
    r"\W{0,3}(?:[^\W\d]{1,12}\.? ?#?)?(\d{1,3})(?![\d%]|[.,]\d)|[(（第]?([一二三四五六七八九十])[、)）步是，]"
)
_CHINESE_NUMERALS = "一二三四五六七八九十"
LABEL_END = re.compile(r": |：| [-–—|] |—")


class Candidate(NamedTuple):
    place: int
    """In the page's blocks."""
    block: Block
    number: int
    """What the page numbers it, or 0."""
    group: int


def candidates_of(text: Text) -> list[Candidate]:
    """Group by group, each in page order. A paragraph of running text is none."""
    groups = defaultdict(list)
    for place, block in enumerate(text.page.blocks[:_MOST_BLOCKS]):
        if block.role in ("heading", "paragraph", "item", "table") and len(block.text) > 2:
            number = block.number or _typed_number(block.text)
            if block.role == "paragraph" and not (number or block.bold or _is_label(block.text)):
                continue
            style = block.role != "heading" and (block.bold > 0, number > 0)
            groups[block.look, block.role, block.level, style].append((place, block, number))
    large = (members for members in map(_without_subtitles, groups.values()) if len(members) >= FEWEST_ITEMS)
    return [Candidate(*member, group) for group, members in enumerate(large) for member in members]


def _without_subtitles(members: list[tuple[int, Block, int]]) -> list[tuple[int, Block, int]]:
    """Where like headings mostly come in twos, the second of each only says more of the first."""
    places = {place for place, block, _ in members if block.level}
    seconds = {place for place in places if place - 1 in places and place - 2 not in places and place + 1 not in places}
    return [member for member in members if member[0] not in seconds] if 3 * len(seconds) > len(members) else members


def _is_label(line: str) -> bool:
    return len(line.encode()) <= _SHORT_NAME and last_mark(line) not in FULL_STOPS


def _typed_number(line: str) -> int:
    if not (found := _NUMBERING.match(line)):
        return 0
    return int(found[1]) if found[1] else _CHINESE_NUMERALS.index(found[2]) + 1


def name_of(text: Text, candidate: Candidate) -> str:
    """A heading, a bold lead or the first sentence, cut at the end of its label if long. Empty if none is short."""
    block = candidate.block
    lead = block.text[: block.bold].rstrip(" :：-–—,(") if block.role != "heading" else ""
    if len(lead) >= _TELLING_LEAD and not block.text[block.bold - 1 : block.bold + 1].isalnum():
        name = lead
    elif block.role in ("heading", "table"):
        name = block.text
    else:
        name = _opening(text, candidate)
    if len(name) > _SHORT_NAME and (end := LABEL_END.search(name, _TELLING_LEAD, _SHORT_NAME)):
        name = name[: end.start()]
    if len(name) > _LONGEST_NAME:
        return lead if len(lead) <= _LONGEST_NAME else ""
    return name.rstrip(" :：")


def _opening(text: Text, candidate: Candidate) -> str:
    """The block up to the end of its first sentence that is more than a number."""
    written = candidate.block.text
    first, stop = text.block_numbers.searchsorted([candidate.place, candidate.place + 1])
    sentence = next((sentence for sentence in text.sentences[first:stop] if len(sentence) > 8), written)
    return "".join(written.partition(sentence)[:2])
