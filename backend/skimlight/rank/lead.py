"""Page order: the baseline that is hard to beat on news."""

from skimlight.language import Text
from skimlight.rank.protocol import Goal


def rank(text: Text, _goal: Goal) -> range:
    return range(len(text.sentences))
