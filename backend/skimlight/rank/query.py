"""How much each sentence bears on a query: BM25 over loosely matched words, read in context."""

from itertools import pairwise

import numpy as np

from skimlight.document import Page
from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.terms import Bools, Floats, Shape, Terms, words
from skimlight.rank.matching import CLEAR_MATCH, Hits, hits_of, marked_words
from skimlight.rank.sections import section_starts

_SATURATION = 0.6
_LENGTH_PENALTY = 0.3
_STOP_WORD_WEIGHT = 0.3
_PAIR_WEIGHT = 0.25
_TITLE_WEIGHT = 0.5  # every sentence is about the title's words, whether it names them or not
_FIGURE_GAIN = 1.3
_TELLING = 3.0
"""The score of about one rare word. Where no sentence reaches it, the query says little, and none scores high."""
_FROM_PREVIOUS, _FROM_NEXT, _FROM_PARAGRAPH = 0.3, 0.1, 0.2
_FROM_HEADING = 0.7
_UNDER_HEADING = 3  # sentences


class Focus:
    """A query, matched against one text."""

    def __init__(self, text: Text, query: str) -> None:
        self._terms = terms = text.terms
        keys = terms.keys(words(query))
        hits = hits_of(terms, query, keys)
        self._marked = marked_words(terms, keys, hits)

        self.matches = np.bincount(terms.word_rows[self._marked], minlength=len(terms.sizes)) > 0
        """For each sentence, whether it or its heading holds a word of the query."""
        scores = _word_scores(text, hits) + _pair_scores(terms, keys, hits)
        if has_cue(query, "asks_figure", terms.language):
            is_figure = (terms.token_shapes[terms.word_tokens] == Shape.DIGIT) & ~self._marked
            scores[np.unique(terms.word_rows[is_figure])] *= _FIGURE_GAIN
        self.scores: Floats = scores / max(scores.max(initial=0), _TELLING)
        """For each sentence, from 0 to 1."""

        from_headings = _from_headings(text, query)
        self.by_heading: Bools = (from_headings > 0) & ~self.matches
        """For each sentence, whether only its heading matches."""
        self.matches |= self.by_heading
        self.scores = np.maximum(self.scores, from_headings)
        self.found = bool(self.matches.any())

    def marks(self, index: int) -> tuple[tuple[int, int], ...]:
        """Where the sentence's words match, in code points. Words that touch are one mark."""
        terms = self._terms
        start, stop = np.searchsorted(terms.word_rows, (index, index + 1))
        first_token = terms.row_ends[index - 1] + 1 if index else 0
        edges = np.cumsum([0, *map(len, terms.row_tokens(index))]).tolist()
        marks: list[tuple[int, int]] = []
        for token in (terms.word_tokens[start:stop][self._marked[start:stop]] - first_token).tolist():
            begin = marks.pop()[0] if marks and marks[-1][1] == edges[token] else edges[token]
            marks.append((begin, edges[token + 1]))
        return tuple(marks)


def _from_headings(text: Text, query: str) -> Floats:
    """A section need not repeat its heading's words, so its sentences share in their score, the first ones most."""
    blocks = text.page.blocks
    starts, firsts, sections = np.unique(section_starts(text), return_index=True, return_inverse=True)
    headings = [blocks[start].text if start >= 0 else "" for start in starts.tolist()]
    headings = ["" if heading == text.page.title else heading for heading in headings]
    if not any(headings):
        return np.zeros(len(sections))
    focus = Focus(Text(Page(), text.language, headings, np.arange(len(headings))), query)
    depth = np.arange(len(sections)) - firsts[sections]
    shares: Floats = _FROM_HEADING * (focus.scores * focus.matches)[sections] / (1 + depth)
    return shares * (depth < _UNDER_HEADING)


def _rarity(holders: float, rows: int) -> float:
    return float(np.log1p((rows - holders + 0.5) / (holders + 0.5)))


def _word_scores(text: Text, hits: dict[str, Hits]) -> Floats:
    """A word that a sentence lacks counts in part where the sentences around it have it."""
    terms, blocks = text.terms, text.block_numbers
    count = len(terms.sizes)
    damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * terms.sizes / max(terms.sizes.mean(), 1))
    scores = np.zeros(count)
    in_title = set(terms.keys(words(text.page.title)))
    for key, found in hits.items():
        if not len(found.places):
            continue
        rows = terms.word_rows[found.places]
        best = np.zeros(count)
        np.maximum.at(best, rows, found.likeness)
        frequency = np.bincount(rows, found.likeness, count) / np.maximum(best, 1e-9)
        presence = best * frequency * (1 + _SATURATION) / (frequency + damping)
        rarity = _rarity(best.sum(), count) * (_TITLE_WEIGHT if key in in_title else 1)
        if found.is_stop:
            scores += _STOP_WORD_WEIGHT * rarity * presence
            continue
        nearby = _FROM_PARAGRAPH * (np.bincount(blocks, best) >= CLEAR_MATCH)[blocks]
        nearby[1:] += _FROM_PREVIOUS * best[:-1]
        nearby[:-1] += _FROM_NEXT * best[1:]
        scores += rarity * (presence + (1 - best) * nearby)
    return scores


def _pair_scores(terms: Terms, keys: list[str], hits: dict[str, Hits]) -> Floats:
    """Credit for words that stand side by side, as they do in the query."""
    scores = np.zeros(len(terms.sizes))
    for first, second in dict.fromkeys(pairwise(keys)):
        if not (hits[first].is_stop and hits[second].is_stop):
            rows = np.unique(terms.word_rows[np.intersect1d(hits[first].places + 1, hits[second].places)])
            scores[rows] += _PAIR_WEIGHT * _rarity(len(rows), len(scores))
    return scores
