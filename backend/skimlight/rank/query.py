"""How much each sentence bears on a query: BM25 over loosely matched words, read in context."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from skimlight.document import Page
from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.figures import plain_figure
from skimlight.language.lazy import lazy
from skimlight.language.terms import Bools, Floats, Ints, Shape, Terms, words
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
_CLEAR_MATCH = 0.55
"""A weaker likeness adds to a score, but is neither marked nor counted as a match."""
_WITHOUT_ACCENTS = 0.9
_ACCENTED = re.compile("[À-ÖØ-öø-ɏḀ-ỿ]")
_SIGNED_NAME = re.compile(r"\b([A-Za-z])(\+\+|#)")
"""ICU cuts the signs off C++ and F#."""


@dataclass(frozen=True)
class _Hits:
    """Where one word of the query occurs, as places among the text's words, and how like it each is."""

    places: Ints
    likeness: Floats
    is_stop: bool


class Focus:
    """A query, matched against one text."""

    def __init__(self, text: Text, query: str) -> None:
        self._terms = terms = text.terms
        keys = terms.keys(words(query))
        index = _Index(terms)
        hits = {key: index.find(key) for key in dict.fromkeys(keys)}
        hits |= _signed_names(terms, query, hits)
        self._marked = _marked_words(terms, keys, hits)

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


class _Index:
    """Finds a word, its other forms, and the compounds that hold it."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._keys = list(terms.vocabulary)
        self._listed = "\n" + "\n".join(self._keys)
        self._key_starts = np.cumsum([0, *(len(key) + 1 for key in self._keys)])
        self._places = np.argsort(terms.word_terms, kind="stable")
        self._term_starts = np.searchsorted(terms.word_terms[self._places], np.arange(len(self._keys) + 1))

    def find(self, key: str) -> _Hits:
        is_stop = key.startswith(" ")
        alike = self._same_figure(key) if key[:1].isdigit() else self._alike(key) if key.isalpha() else {}
        if key in self._terms.vocabulary:
            alike[self._terms.vocabulary[key]] = 1.0
        elif key.isascii():
            alike |= dict.fromkeys(self._by_bare_letters.get(key, ()), _WITHOUT_ACCENTS)
        places = [self._places[self._term_starts[term] : self._term_starts[term + 1]] for term in alike]
        likeness = np.repeat(np.array(list(alike.values())), [len(part) for part in places])
        return _Hits(np.concatenate([np.empty(0, np.intp), *places]), likeness, is_stop)

    def _same_figure(self, key: str) -> dict[int, float]:
        return dict.fromkeys(self._figures.get(plain_figure(key), ()), 1.0)

    @lazy
    def _figures(self) -> dict[str, list[int]]:
        terms: dict[str, list[int]] = {}
        for term, key in enumerate(self._keys):
            if key[:1].isdigit():
                terms.setdefault(plain_figure(key), []).append(term)
        return terms

    @lazy
    def _by_bare_letters(self) -> dict[str, list[int]]:
        """For a query typed without accents. Their lack changes where a stemmer cuts, so the words are stemmed anew."""
        terms = self._terms
        accented = [number for number, form in enumerate(terms.forms) if _ACCENTED.search(form)]
        bare = [unicodedata.normalize("NFD", terms.forms[n]).encode("ascii", "ignore").decode() for n in accented]
        found: dict[str, list[int]] = {}
        for key, term in zip(terms.keys(bare), terms.form_terms[accented].tolist(), strict=True):
            found.setdefault(key, []).append(term)
        return found

    def _alike(self, key: str) -> dict[int, float]:
        """Terms that share pieces with the key, and the share of the two that those pieces make up."""
        size = 1 if _is_ideographic(key) else 4 if key.isascii() or key[0] < "\u0590" else 3
        shared: dict[int, set[int]] = {}
        for offset in range(min(len(key), 30) - size + 1):
            for term in self._holding(key[offset : offset + size]):
                shared.setdefault(term, set()).update(range(offset, offset + size))
        likeness = {term: _likeness(key, self._keys[term], len(letters)) for term, letters in shared.items()}
        return {term: value for term, value in likeness.items() if value and not self._terms.is_stop[term]}

    def _holding(self, piece: str) -> list[int]:
        starts = [self._listed.find(piece)]
        while starts[-1] >= 0 and len(starts) <= 200:
            starts.append(self._listed.find(piece, starts[-1] + 1))
        return list((np.searchsorted(self._key_starts, starts[:-1], "right") - 1).tolist())


def _signed_names(terms: Terms, query: str, hits: dict[str, _Hits]) -> dict[str, _Hits]:
    """The hits of each letter that has signs in the query, kept only where the text has those signs too."""
    signs: dict[str, tuple[str, ...]] = {}
    for letter, sign in set(_SIGNED_NAME.findall(query)):
        key = terms.keys([letter])[0]
        signs[key] = (*signs.get(key, ()), sign)

    def is_signed(key: str, place: int) -> bool:
        after = terms.word_tokens[place] + 1
        return "".join(terms.forms[form] for form in terms.tokens[after : after + 2]).startswith(signs[key])

    kept = {key: [place for place in hits[key].places if is_signed(key, place)] for key in signs.keys() & hits}
    return {key: _Hits(np.array(places, np.intp), np.ones(len(places)), False) for key, places in kept.items()}


def _marked_words(terms: Terms, keys: list[str], hits: dict[str, _Hits]) -> Bools:
    """For each word of the text, whether it clearly matches the query."""
    marked = np.zeros(len(terms.word_terms), np.bool_)
    telling = {key for key, found in hits.items() if not found.is_stop} or set(hits)
    # ICU cuts a Chinese word that it does not know into characters, which mean nothing apart.
    for pair in set(pairwise(keys)):
        if all(len(key) == 1 and _is_ideographic(key) for key in pair):
            seconds = np.intersect1d(hits[pair[0]].places + 1, hits[pair[1]].places)
            marked[seconds - 1] = marked[seconds] = True
            telling -= set(pair)
    for key in telling:
        marked[hits[key].places[hits[key].likeness >= _CLEAR_MATCH]] = True
    return marked


def _is_ideographic(key: str) -> bool:
    return "\u3400" <= key[0] <= "\u9fff" or "\uac00" <= key[0] <= "\ud7a3"


def _likeness(key: str, other: str, shared: int) -> float:
    overlap = 2 * min(shared, len(other)) / (len(key) + len(other))
    shorter, longer = sorted((key, other), key=len)
    is_affixed = longer.startswith(shorter) or longer.endswith(shorter)
    if is_affixed and (len(shorter) > 1 or shorter == key) and (overlap > 0.7 or (shorter == key and len(key) != 4)):
        return 0.75
    return 0.6 * overlap if overlap >= 0.5 else 0.0


def _rarity(holders: float, rows: int) -> float:
    return float(np.log1p((rows - holders + 0.5) / (holders + 0.5)))


def _word_scores(text: Text, hits: dict[str, _Hits]) -> Floats:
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
        nearby = _FROM_PARAGRAPH * (np.bincount(blocks, best) >= _CLEAR_MATCH)[blocks]
        nearby[1:] += _FROM_PREVIOUS * best[:-1]
        nearby[:-1] += _FROM_NEXT * best[1:]
        scores += rarity * (presence + (1 - best) * nearby)
    return scores


def _pair_scores(terms: Terms, keys: list[str], hits: dict[str, _Hits]) -> Floats:
    """Credit for words that stand side by side, as they do in the query."""
    scores = np.zeros(len(terms.sizes))
    for first, second in dict.fromkeys(pairwise(keys)):
        if not (hits[first].is_stop and hits[second].is_stop):
            rows = np.unique(terms.word_rows[np.intersect1d(hits[first].places + 1, hits[second].places)])
            scores[rows] += _PAIR_WEIGHT * _rarity(len(rows), len(scores))
    return scores
