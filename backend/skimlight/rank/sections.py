"""Which section of its page each sentence is in."""

from skimlight.language import Text
from skimlight.language.terms import Ints
from skimlight.rank.protocol import Goal

LONG = 5
"""From this many sentences on, a summary spreads over the sections and shows their headings."""


def covers_sections(text: Text, goal: Goal) -> bool:
    return text.page.kind == "documentation" or goal.sentences >= LONG


def section_starts(text: Text) -> Ints:
    """For each sentence, the number of the block that heads its section, or -1."""
    return text.sections
