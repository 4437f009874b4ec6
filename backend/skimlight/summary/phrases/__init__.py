"""Finds the noun phrases that say what a text covers. One model makes a shortlist, and another ranks it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.terms import Ints
from skimlight.models import Table, load
from skimlight.summary.phrases.candidates import Candidates
from skimlight.summary.phrases.features import Shortlist

_SHORTLIST = 56
_MOST_PHRASES = 6
_ENOUGH, _LEAST_SHARE = 0.08, 0.25
"""A phrase needs this chance, or this share of the best one's. Fewer phrases are better than poor ones."""
_LONGEST = 50  # characters
_ROOT = 5  # letters, which "matrix" and "matrices" share though their stems differ


class Phrase(NamedTuple):
    text: str
    """As it is most often written."""
    rows: Ints
    """The sentence of each occurrence."""
    chance: float
    """That it is a key phrase."""


def phrases(text: Text) -> Iterator[Phrase]:
    """The likeliest key phrases, best first. They may overlap."""
    candidates = Candidates(text)
    if not len(candidates.counts):
        return
    shortlist, cheap = shortlisted(candidates)
    ranker = load("phrases")
    chances = ranker.chances(shortlist.table(cheap, ranker.arrays["verbs"])).round(9)
    for row in np.argsort(-chances, kind="stable").tolist():
        if 1 < len(spelling := shortlist.spelling(row)) <= _LONGEST:
            yield Phrase(spelling, text.terms.word_rows[shortlist.places(row)], float(chances[row]))


def shortlisted(candidates: Candidates) -> tuple[Shortlist, Table]:
    """With their rows of the candidates' table."""
    table = candidates.table()
    scores = load("phrase_shortlist").scores(table).round(9)
    best = np.sort(np.argpartition(-scores, min(_SHORTLIST, len(scores)) - 1)[:_SHORTLIST])
    return Shortlist(candidates, best), table[best]


def keyphrases(text: Text) -> tuple[str, ...]:
    """The best phrases, without near-duplicates."""
    chosen: dict[str, _Gist] = {}
    least = 0.0
    for phrase, _, chance in phrases(text):
        if chance < least:
            break
        gist = _gist(phrase)
        if not (any(map(gist.overlaps, chosen.values())) or has_cue(phrase, "furniture", text.terms.language)):
            chosen[phrase] = gist
            least = least or min(_ENOUGH, _LEAST_SHARE * chance)
        if len(chosen) == _MOST_PHRASES:
            break
    return tuple(chosen)


class _Gist(NamedTuple):
    letters: str
    roots: set[str]

    def overlaps(self, other: _Gist) -> bool:
        """Whether they share most of their words, or one holds the other, as "cybersecurity" does "cyber security"."""
        if 2 * len(self.roots & other.roots) > min(len(self.roots), len(other.roots)):
            return True
        shorter, longer = sorted((self.letters, other.letters), key=len)
        return shorter in longer and len(shorter.encode()) > 4


def _gist(phrase: str) -> _Gist:
    words = phrase.lower().replace("-", " ").split()
    return _Gist("".join(words), {word[:_ROOT].removesuffix("s") for word in words})
