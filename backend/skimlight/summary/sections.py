"""The parts of a page that a summary should cover: its sections, or the posts of a thread."""

from typing import NamedTuple

import numpy as np

from skimlight.document import Block
from skimlight.language import Text
from skimlight.language.standing import last_mark
from skimlight.language.terms import Ints
from skimlight.rank.protocol import Goal

LONG = 5
"""From this many sentences on, a summary spreads over the sections and shows their headings."""


class Parts(NamedTuple):
    numbers: list[int]
    """The part of each sentence."""
    crowding: list[float]
    """For each part, how much one sentence from it discourages another."""


def parts_to_cover(text: Text, goal: Goal) -> Parts:
    kind = text.page.kind
    if kind not in ("thread", "documentation") and goal.sentences < LONG:
        return Parts([0] * len(text.sentences), [0.0])
    labels = _voices(text) if kind == "thread" else section_starts(text)
    _, numbers, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    if kind == "thread":
        return Parts(numbers.tolist(), [4.0] * len(sizes))
    fair_share = np.maximum(goal.sentences * sizes / sizes.sum(), 1)
    strength = 0.0 if len(sizes) == 1 else 0.6 if kind == "documentation" else 0.3
    return Parts(numbers.tolist(), (strength / fair_share).tolist())


def section_starts(text: Text) -> Ints:
    """For each sentence, the number of the block that heads its section, or -1."""
    blocks = text.page.blocks
    headings = [number for number, block in enumerate(blocks) if block.role == "heading"]
    if not headings and text.page.format == "text":
        headings = [number for number in range(len(blocks) - 1) if _looks_like_heading(*blocks[number : number + 2])]
    return np.array([-1, *headings], np.intp)[np.searchsorted(headings, text.block_numbers, "right")]


def posts(text: Text) -> Ints:
    """For each sentence, the number of its post."""
    return np.array([block.post or 0 for block in text.page.blocks], np.intp)[text.block_numbers]


def _voices(text: Text) -> Ints:
    """For each sentence, a number for its author, or for its post where the author is unknown."""
    numbers: dict[str | int | None, int] = {}
    voices = [numbers.setdefault(block.author or block.post, len(numbers)) for block in text.page.blocks]
    return np.array(voices, np.intp)[text.block_numbers]


def headings_over(text: Text, chosen: list[int]) -> dict[int, str]:
    """The heading to show over the first chosen sentence of each section."""
    starts, shown = section_starts(text), {}
    previous = -1
    for index in chosen:
        start = int(starts[index])
        if start not in (previous, text.block_numbers[index]):
            heading = text.page.blocks[start].text
            if heading.casefold() != text.page.title.casefold():
                shown[index] = heading
        previous = start
    return shown


def _looks_like_heading(block: Block, following: Block) -> bool:
    is_short = len(block.text) <= 70 and len(following.text) > 2 * len(block.text) + 20
    return is_short and last_mark(block.text).isalnum() and not block.text[0].islower()
