"""Finds the runs of words that could be phrases, and scores them by how often and how prominently they occur."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from skimlight.language import Text, stop_lists
from skimlight.language.terms import Bools, Floats, Ints, Shape, Terms, sums

_BY_SIZE = np.array([0, 0.3, 1.0, 1.2, 1.2, 1.0])
_OPENING_WORDS = 120


class Runs(NamedTuple):
    places: Ints
    """Where each occurrence starts, among the text's words."""
    sizes: Ints
    numbers: Ints
    """Which run each occurrence is."""
    scores: Floats
    """For each run."""


def _next(flags: Bools) -> Bools:
    return np.concatenate((flags[1:], [False]))


def _previous(flags: Bools) -> Bools:
    return np.concatenate(([False], flags[:-1]))


def _is_among(terms: Terms, listed: Iterable[str]) -> Bools:
    """For each word of the text, whether it is one of these stop words or unstemmed words."""
    flags = np.zeros(len(terms.vocabulary), np.bool_)
    keys = (key for word in listed for key in (word, f" {word}"))
    flags[[terms.vocabulary[key] for key in keys if key in terms.vocabulary]] = True
    return flags[terms.word_terms]


class _Words:
    """What bears on phrases, for each word of a text."""

    def __init__(self, text: Text, is_prose: Bools) -> None:
        terms = text.terms
        shapes, after = terms.token_shapes[terms.word_tokens], terms.token_shapes[terms.word_tokens + 1]
        gaps = np.diff(terms.word_tokens, append=-1)
        hyphenated = (gaps == 2) & (after == Shape.HYPHEN)
        self.joins = (gaps == 1) | hyphenated | ((gaps == 2) & (after == Shape.SPACE))
        """No punctuation parts the word from the next."""
        content = ~terms.is_stop[terms.word_terms]
        self.capital = shapes == Shape.CAPITAL
        self.name = self.capital & (np.diff(terms.word_rows, prepend=-1) == 0)
        before_noun = _is_among(terms, stop_lists.BEFORE_NOUNS.get(terms.language, "").split())
        # A stop word may start a name, as in "the All Saints school".
        is_prefix = self.name & ~before_noun & ~_previous(self.capital) & (after == Shape.SPACE)
        is_prefix &= ~content & _next(self.capital & content) & is_prose[terms.word_rows]
        if terms.language == "zh":
            is_single = np.array([len(form) == 1 for form in terms.forms])[terms.tokens[terms.word_tokens]]
            is_prefix = _is_among(terms, stop_lists.PREFIXES) & self.joins & _next(is_single & content)
        content |= is_prefix
        bound = hyphenated | is_prefix | (self.joins & self.name & content & _next(self.capital & content))
        is_number = shapes == Shape.DIGIT
        self.may_start = content & ~is_number & ~_previous(bound)
        is_cut = (after == Shape.HYPHEN) & (terms.language in ("sv", "de"))  # as in "barn- och ungdomsvård"
        self.may_end = content & ~bound & ~is_cut & (~is_number | _previous(self.capital))
        self.goes_on = self.joins & _next(content)
        self.went_before = _previous(self.joins & content)
        before_verb = _is_among(terms, stop_lists.BEFORE_VERBS.get(terms.language, "").split())
        acts = (_previous(before_verb & self.joins) | (self.joins & _next(before_noun))) & ~self.capital
        nominal = (1 - sums(terms.word_terms, acts) / np.bincount(terms.word_terms)) ** 1.5
        self.nominal = np.maximum(nominal[terms.word_terms], self.name)
        """One, and less the more often the word's term stands where a verb would."""

        in_title = np.zeros(len(terms.vocabulary), np.bool_)
        in_title[terms.lookup(text.page.title)] = True
        self.titled = in_title[terms.word_terms] & content
        self.titled_before = np.concatenate(([0], np.cumsum(self.titled)))
        self.stops_before = np.concatenate(([0], np.cumsum(~content)))
        # Labels and the lines of a template recur without being what the page is about.
        self.weights = np.where(is_prose, 1.0, 0.2)[terms.word_rows]
        self.weights[:_OPENING_WORDS] *= 1.5


def scored_runs(text: Text, is_prose: Bools) -> Runs:
    words = _Words(text, is_prose)
    places, sizes, numbers = _occurrences(text.terms, words)
    counts = np.bincount(numbers)
    values = _values(words, places, sizes, counts[numbers])
    phrases = np.flatnonzero(values)
    places, sizes, numbers, values = places[phrases], sizes[phrases], numbers[phrases], values[phrases]

    # An occurrence inside a recurring phrase that is one word longer counts for that phrase.
    holders = (sizes > 2) & (counts[numbers] > 1)
    nested = np.zeros((len(_BY_SIZE), len(words.joins) + 1), np.bool_)
    nested[sizes[holders] - 1, places[holders]] = nested[sizes[holders] - 1, places[holders] + 1] = True
    values *= np.where(nested[sizes, places], 0.15, 1) * _BY_SIZE[sizes] * counts[numbers] ** -0.3
    return Runs(places, sizes, numbers, sums(numbers, values))


def _occurrences(terms: Terms, words: _Words) -> tuple[Ints, Ints, Ints]:
    """The start, the size and the number of each run, which grows a word at a time."""
    width = len(terms.vocabulary)
    places = np.flatnonzero(words.may_start)
    numbers, numbered = terms.word_terms[places], width
    found = [(places, np.ones_like(places), numbers)]
    is_repeated = np.bincount(numbers)[numbers] > 1
    # A run that occurs once can only grow into a name, or a part of the title.
    may_be_unique = words.capital | words.titled
    for size in range(2, len(_BY_SIZE)):
        going_on = words.joins[places + size - 2] & (is_repeated | may_be_unique[places])
        places = places[going_on]
        codes, numbers = np.unique(numbers[going_on] * width + terms.word_terms[places + size - 1], return_inverse=True)
        is_repeated = np.bincount(numbers)[numbers] > 1
        found.append((places, np.full_like(places, size), numbers + numbered))
        numbered += len(codes)
    places, sizes, numbers = map(np.concatenate, zip(*found, strict=True))
    return places, sizes, numbers


def _values(words: _Words, places: Ints, sizes: Ints, counts: Ints) -> Floats:
    """What each occurrence adds to its run's score; nothing where it is no phrase."""
    lasts = places + sizes - 1
    stops = words.stops_before[lasts + 1] - words.stops_before[places]
    titled = (words.titled_before[lasts + 1] - words.titled_before[places]) / (sizes - stops)
    proper = words.capital[places] & words.name[lasts]
    shaped = words.may_end[lasts] & (stops <= np.where(proper, 2, sizes == 3))
    attested = counts + proper + (titled == 1) >= 2 + ((sizes == 1) | (sizes > 3))
    free = 1 - 0.45 * words.goes_on[lasts] - 0.3 * words.went_before[places]
    doubt = np.where((stops > 0) & ~proper, 0.3, 1) * np.where(counts > 1, 1, 0.4)
    doubt *= words.nominal[places] * words.nominal[lasts]
    values: Floats = (shaped & attested) * words.weights[places] * free * doubt * (1 + titled) * (1 + 0.4 * proper)
    return values
