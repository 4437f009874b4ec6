"""What the model is given of a page."""

import numpy as np

from skimlight.document import Style
from skimlight.errors import NothingToSummarizeError
from skimlight.language import Text
from skimlight.rank import auto
from skimlight.summary import summarize_text
from skimlight.summary.length import Amount, goal_for

# With the reply, this fits the 4,096 tokens that local servers allow by default. Other scripts cost more a word.
_WORDS, _WORDS_IN_OTHER_SCRIPTS = 500, 320
_STRETCHES = 6


def long_extract(text: Text, style: Style) -> list[str]:
    """A long summary, with the best sentence of any stretch of the page that it passes over."""
    opening = "".join(text.sentences[:5])
    latin = len(opening.encode()) < 1.3 * len(opening)
    length = Amount(words=_WORDS if latin else _WORDS_IN_OTHER_SCRIPTS)
    chosen = {sentence.index for sentence in summarize_text(text, length, style=style).sentences}
    if not chosen:
        raise NothingToSummarizeError("no-text", "There is no prose to rewrite. Try a page with running text.")
    worth = auto.scores(text, goal_for(length, text.terms.sizes, style))
    for stretch in np.array_split(np.arange(len(worth)), min(_STRETCHES, len(worth))):
        if chosen.isdisjoint(stretch.tolist()):
            chosen.add(int(stretch[worth[stretch].argmax()]))
    return [text.sentences[index] for index in sorted(chosen)]
