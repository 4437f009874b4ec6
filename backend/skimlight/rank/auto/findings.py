"""The informative style. No labels tell a finding from a main point, so its factors are set, not learned."""

import numpy as np

from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.terms import Floats, Shape, sums
from skimlight.rank.protocol import best_first

_LEVELLING = 0.3
"""The models favour openings. Evening their scores out gives findings further down their chance."""
_FOR_A_FIGURE, _FOR_THE_END, _FOR_A_FINDING, _FOR_AN_ANNOUNCEMENT = 1.12, 1.25, 1.5, 0.5
_READ_FOR_CUES = 100  # sentences


def favouring_findings(text: Text, scores: Floats) -> Floats:
    """Raises figures, results and conclusions, and lowers sentences that only say what the page will do."""
    terms, count = text.terms, len(scores)
    figures = sums(terms.word_rows, terms.token_shapes[terms.word_tokens] == Shape.DIGIT, count).clip(max=2)
    raised: Floats = scores**_LEVELLING * _FOR_A_FIGURE**figures * _FOR_THE_END ** (np.arange(count) / count)
    for index in best_first(raised)[:_READ_FOR_CUES]:
        if any(has_cue(text.sentences[index], cue, terms.language) for cue in ("announces", "proposes")):
            raised[index] *= _FOR_AN_ANNOUNCEMENT
        elif has_cue(text.sentences[index], "finding", terms.language):
            raised[index] *= _FOR_A_FINDING
    return raised
