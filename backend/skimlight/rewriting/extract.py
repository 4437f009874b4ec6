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
_PARTS = 6


def long_extract(text: Text, style: Style) -> list[str]:
    """A long summary and its outline in page order, with the best sentence of any part that they pass over."""
    opening = "".join(text.sentences[:5])
    latin = len(opening.encode()) < 1.3 * len(opening)
    length = Amount(words=_WORDS if latin else _WORDS_IN_OTHER_SCRIPTS)
    summary = summarize_text(text, length, style=style)
    chosen = {sentence.index for sentence in summary.sentences}
    if not chosen:
        raise NothingToSummarizeError("no-text", "There is no prose to rewrite. Try a page with running text.")
    scores = auto.scores(text, goal_for(length, text.terms.sizes, style))
    for part in np.array_split(np.arange(len(scores)), min(_PARTS, len(scores))):
        if chosen.isdisjoint(part.tolist()):
            chosen.add(int(part[scores[part].argmax()]))
    lines = [(item.index, item.text) for item in summary.outline] + [(index, text.sentences[index]) for index in chosen]
    return [line for _, line in sorted(lines, key=lambda line: line[0])]
