"""Where a query's words occur in a text, in any of their forms."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from skimlight.answer.query import Query, related_stems, simplified
from skimlight.language.figures import plain_figure
from skimlight.language.script import HAN, HANGUL
from skimlight.language.terms import Bools, Floats, Ints, Terms

CLEAR_MATCH = 0.55
"""A weaker likeness adds to a score, but is neither marked nor counted as a match."""
_WITHOUT_ACCENTS = 0.9
_ACCENTED = re.compile("[À-ÖØ-öø-ɏḀ-ỿ]")
_IDEOGRAPH = re.compile(f"[{HAN}{HANGUL}]")
_SIGNED_NAME = re.compile(r"\b([A-Za-z])(\+\+|#)")
"""ICU cuts the signs off C++ and F#."""


@dataclass(frozen=True)
class Hits:
    """Where one word of the query occurs, as places among the text's words, and how like it each is."""

    places: Ints
    likeness: Floats
    is_stop: bool


class Matches:
    """A query's words, found in some lines of text. The matrices have a row a word and a column a line."""

    def __init__(self, lines: list[str], language: str, query: Query) -> None:
        self.lines = list(map(simplified, lines)) if query.is_chinese else lines
        self.terms = terms = Terms(self.lines, language)
        self.keys = terms.keys(query.words)
        """The key of each of the query's words, in its order."""
        index = _Index(terms)
        hits = {key: index.find(key) for key in self.keys}
        self.hits = hits | _signed_names(terms, query.text, hits)
        self.marked = _marked_words(terms, self.keys, self.hits, query.asks)
        """For each word of the lines, whether it clearly matches the query."""

        self.likeness = np.zeros((len(hits), len(lines)))
        """From 0 to 1: how like the word the line's nearest word is."""
        self.related = np.zeros_like(self.likeness)
        """1 where the line has another word for the same thing."""
        for row, (key, found) in enumerate(self.hits.items()):
            np.maximum.at(self.likeness[row], terms.word_rows[found.places], found.likeness)
            if terms.language == "en":
                self.related[row, terms.word_rows[index.places_of(related_stems().get(key, ()))]] = 1

    @cached_property
    def matching(self) -> Bools:
        """For each line, whether it has a marked word."""
        return np.bincount(self.terms.word_rows[self.marked], minlength=len(self.lines)) > 0

    def marks(self, line: int) -> tuple[tuple[int, int], ...]:
        """Where the line's words match, in code points. Words that touch are one mark."""
        terms = self.terms
        start, stop = np.searchsorted(terms.word_rows, (line, line + 1))
        first_token = terms.row_ends[line - 1] + 1 if line else 0
        edges = np.cumsum([0, *map(len, terms.row_tokens(line))]).tolist()
        marks: list[tuple[int, int]] = []
        for token in (terms.word_tokens[start:stop][self.marked[start:stop]] - first_token).tolist():
            begin = marks.pop()[0] if marks and marks[-1][1] == edges[token] else edges[token]
            marks.append((begin, edges[token + 1]))
        return tuple(marks)


class _Index:
    """Finds a word, its other forms, and the compounds that hold it."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._keys = list(terms.vocabulary)
        self._listed = "\n" + "\n".join(self._keys)
        self._key_starts = np.cumsum([0, *(len(key) + 1 for key in self._keys)])
        self._places = np.argsort(terms.word_terms, kind="stable")
        self._term_starts = np.searchsorted(terms.word_terms[self._places], np.arange(len(self._keys) + 1))

    def find(self, key: str) -> Hits:
        is_stop = key.startswith(" ")
        alike = self._same_figure(key) if key[:1].isdigit() else self._alike(key) if key.isalpha() else {}
        if key in self._terms.vocabulary:
            alike[self._terms.vocabulary[key]] = 1.0
        elif key.isascii():
            alike |= dict.fromkeys(self._by_bare_letters.get(key, ()), _WITHOUT_ACCENTS)
        places = list(map(self._places_of_term, alike))
        likeness = np.repeat(np.array(list(alike.values())), [len(part) for part in places])
        return Hits(np.concatenate([np.empty(0, np.intp), *places]), likeness, is_stop)

    def places_of(self, keys: Iterable[str]) -> Ints:
        terms = (self._terms.vocabulary[key] for key in keys if key in self._terms.vocabulary)
        return np.concatenate([np.empty(0, np.intp), *map(self._places_of_term, terms)])

    def _places_of_term(self, term: int) -> Ints:
        return self._places[self._term_starts[term] : self._term_starts[term + 1]]

    def _same_figure(self, key: str) -> dict[int, float]:
        return dict.fromkeys(self._figures.get(plain_figure(key), ()), 1.0)

    @cached_property
    def _figures(self) -> dict[str, list[int]]:
        terms: dict[str, list[int]] = {}
        for term, key in enumerate(self._keys):
            if key[:1].isdigit():
                terms.setdefault(plain_figure(key), []).append(term)
        return terms

    @cached_property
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


def _signed_names(terms: Terms, query: str, hits: dict[str, Hits]) -> dict[str, Hits]:
    """The hits of each letter that has signs in the query, kept only where the text has those signs too."""
    signs: dict[str, tuple[str, ...]] = {}
    for letter, sign in set(_SIGNED_NAME.findall(query)):
        key = terms.keys([letter])[0]
        signs[key] = (*signs.get(key, ()), sign)

    def is_signed(key: str, place: int) -> bool:
        after = terms.word_tokens[place] + 1
        return "".join(terms.forms[form] for form in terms.tokens[after : after + 2]).startswith(signs[key])

    kept = {key: [place for place in hits[key].places if is_signed(key, place)] for key in signs.keys() & hits}
    return {key: Hits(np.array(places, np.intp), np.ones(len(places)), False) for key, places in kept.items()}


def _marked_words(terms: Terms, keys: list[str], hits: dict[str, Hits], asks: bool) -> Bools:
    """Stop words count only where they are all of a keyword, as in "The Who"."""
    marked = np.zeros(len(terms.word_terms), np.bool_)
    telling = {key for key, found in hits.items() if not found.is_stop} or set(() if asks else hits)
    # ICU cuts a Chinese word that it does not know into characters, which mean nothing apart.
    for pair in set(pairwise(keys)):
        if all(len(key) == 1 and _is_ideographic(key) for key in pair):
            seconds = np.intersect1d(hits[pair[0]].places + 1, hits[pair[1]].places)
            marked[seconds - 1] = marked[seconds] = True
            telling -= set(pair)
    for key in telling:
        marked[hits[key].places[hits[key].likeness >= CLEAR_MATCH]] = True
    return marked


def _is_ideographic(key: str) -> bool:
    return _IDEOGRAPH.match(key) is not None


def _likeness(key: str, other: str, shared: int) -> float:
    overlap = 2 * min(shared, len(other)) / (len(key) + len(other))
    shorter, longer = sorted((key, other), key=len)
    is_affixed = longer.startswith(shorter) or longer.endswith(shorter)
    if is_affixed and (len(shorter) > 1 or shorter == key) and (overlap > 0.7 or (shorter == key and len(key) != 4)):
        return 0.75
    return 0.6 * overlap if overlap >= 0.5 else 0.0
