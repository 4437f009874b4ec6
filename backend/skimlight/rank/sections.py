"""Which section of its page each sentence is in."""

import numpy as np

from skimlight.document import Block
from skimlight.language import Text
from skimlight.language.standing import last_mark
from skimlight.language.terms import Ints
from skimlight.rank.protocol import Goal

LONG = 5
"""From this many sentences on, a summary spreads over the sections and shows their headings."""


def covers_sections(text: Text, goal: Goal) -> bool:
    return text.page.kind == "documentation" or goal.sentences >= LONG


def section_starts(text: Text) -> Ints:
    """For each sentence, the number of the block that heads its section, or -1."""
    blocks = text.page.blocks
    headings = [number for number, block in enumerate(blocks) if block.role == "heading"]
    if not headings and text.page.format == "text":
        headings = [number for number in range(len(blocks) - 1) if _looks_like_heading(*blocks[number : number + 2])]
    return np.array([-1, *headings], np.intp)[np.searchsorted(headings, text.block_numbers, "right")]


def _looks_like_heading(block: Block, following: Block) -> bool:
    is_short = len(block.text) <= 70 and len(following.text) > 2 * len(block.text) + 20
    return is_short and last_mark(block.text).isalnum() and not block.text[0].islower()
