"""The parts of a page that a summary should cover: its sections, or the posts of a thread."""

from typing import NamedTuple

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import Ints
from skimlight.rank.protocol import Goal
from skimlight.rank.sections import covers_sections, section_starts


class Parts(NamedTuple):
    numbers: list[int]
    """The part of each sentence."""
    crowding: list[float]
    """For each part, how much one sentence from it discourages another."""


def parts_to_cover(text: Text, goal: Goal) -> Parts:
    kind = text.page.kind
    if kind != "thread" and not covers_sections(text, goal):
        return Parts([0] * len(text.sentences), [0.0])
    labels = _voices(text) if kind == "thread" else section_starts(text)
    _, numbers, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    if kind == "thread":
        return Parts(numbers.tolist(), [4.0] * len(sizes))
    fair_share = np.maximum(goal.sentences * sizes / sizes.sum(), 1)
    strength = 0.0 if len(sizes) == 1 else 0.6 if kind == "documentation" else 0.3
    return Parts(numbers.tolist(), (strength / fair_share).tolist())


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
