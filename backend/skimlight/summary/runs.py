"""Finds the runs of words that could be phrases, and scores them by how often and how prominently they occur."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from skimlight.language import Text, stop_lists
from skimlight.language.terms import Bools, Floats, Ints, Shape, Terms, sums

_BY_SIZE = (0.3, 1.0, 1.2, 1.2, 1.0)
_OPENING_WORDS = 120


class Runs(NamedTuple):
    """The runs of one size."""

    places: Ints
    """Where each occurrence starts, among the text's words."""
    numbers: Ints
    """Which run each occurrence is."""
    scores: Floats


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
        self.may_end = content & ~bound & (~is_number | _previous(self.capital))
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


def scored_runs(text: Text, is_prose: Bools) -> list[Runs]:
    """One entry for each size, from one word up."""
    terms, words = text.terms, _Words(text, is_prose)
    found: list[tuple[Ints, Ints, Floats]] = []
    places = np.flatnonzero(words.may_start)
    numbers = terms.word_terms[places]
    for size in range(1, len(_BY_SIZE) + 1):
        lasts = places + size - 1
        if size > 1:
            numbers = np.unique(numbers * len(terms.vocabulary) + terms.word_terms[lasts], return_inverse=True)[1]
        counts = np.bincount(numbers)[numbers]
        found.append((places, numbers, _values(words, places, size, counts)))
        # A run that occurs once can only grow into a name, or a part of the title.
        going_on = words.joins[lasts] & ((counts > 1) | words.capital[places] | words.titled[places])
        places, numbers = places[going_on], numbers[going_on]

    runs: list[Runs] = []
    nested = np.zeros(len(terms.word_terms) + 1, np.bool_)
    for size, (places, numbers, values) in reversed(list(enumerate(found, 1))):
        counts = np.bincount(numbers).clip(1)
        # An occurrence inside a longer phrase that is about as common counts for that phrase.
        scores = sums(numbers, np.where(nested[places], 0.15, 1) * values, len(counts)) * counts**-0.3
        phrases = np.flatnonzero(values)
        places, numbers = places[phrases], numbers[phrases]
        runs.append(Runs(places, numbers, scores * _BY_SIZE[size - 1]))
        holders = places[counts[numbers] > 1]
        nested[:] = False
        if size > 2:
            nested[holders] = nested[holders + 1] = True
    return runs[::-1]


def _values(words: _Words, places: Ints, size: int, counts: Ints) -> Floats:
    """What each occurrence adds to its run's score; nothing where it is no phrase."""
    lasts = places + size - 1
    stops = words.stops_before[lasts + 1] - words.stops_before[places]
    titled = (words.titled_before[lasts + 1] - words.titled_before[places]) / (size - stops)
    proper = words.capital[places] & words.name[lasts]
    shaped = words.may_end[lasts] & (stops <= np.where(proper, 2, size == 3))
    attested = counts + proper + (titled == 1) >= (3 if size == 1 or size > 3 else 2)
    free = 1 - 0.45 * words.goes_on[lasts] - 0.3 * words.went_before[places]
    doubt = np.where((stops > 0) & ~proper, 0.3, 1) * np.where(counts > 1, 1, 0.4)
    doubt *= words.nominal[places] * words.nominal[lasts]
    values: Floats = (shaped & attested) * words.weights[places] * free * doubt * (1 + titled) * (1 + 0.4 * proper)
    return values
