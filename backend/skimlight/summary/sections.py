"""The parts of a page that a summary should cover: its sections, or the posts of a thread."""

import numpy as np

from skimlight.document import Block
from skimlight.language import Text
from skimlight.language.standing import last_mark
from skimlight.language.terms import Ints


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
