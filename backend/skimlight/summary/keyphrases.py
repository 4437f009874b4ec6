"""Key phrases: runs of words that recur, whole and as the page writes them."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.terms import Bools, Ints, Terms

_MOST_PHRASES = 6
_MOST_WORDS = 5
_CONSIDERED = 40
_JOINERS = frozenset(" -‐·・\u200c")


class _Runs(NamedTuple):
    """The distinct runs of one length."""

    size: int
    places: Ints
    """Where each occurrence starts, among the text's words."""
    numbers: Ints
    """Which run each occurrence is."""
    scores: NDArray[np.floating]


def keyphrases(text: Text) -> tuple[str, ...]:
    terms = text.terms
    runs = _runs(terms, text.page.title)
    best = [
        (-round(float(found.scores[number]), 9), found.size, number)
        for found in runs
        for number in np.argsort(-found.scores, kind="stable")[:_CONSIDERED].tolist()
        if found.scores[number] > 0
    ]
    phrases: list[str] = []
    used: list[set[int]] = []
    for negated, size, number in sorted(best)[:_CONSIDERED]:
        if len(phrases) == _MOST_PHRASES or -negated < -0.12 * min(best)[0]:
            break
        places = runs[size - 1].places[runs[size - 1].numbers == number][:20]
        own = {term for term in terms.word_terms[places[0] : places[0] + size].tolist() if not terms.is_stop[term]}
        if any(2 * len(own & other) > min(len(own), len(other)) for other in used):
            continue
        phrase = _as_written(terms, places, size)
        if _is_presentable(phrase, terms.language) and not any(phrase.lower() in other.lower() for other in phrases):
            phrases.append(phrase)
            used.append(own)
    return tuple(phrases)


def _runs(terms: Terms, title: str) -> list[_Runs]:
    """Scores every run of up to five words that no punctuation parts."""
    word_terms, count = terms.word_terms, len(terms.word_terms)
    forms = terms.tokens[terms.word_tokens]
    gaps = np.diff(terms.word_tokens, append=-1)
    after = terms.tokens[terms.word_tokens + 1]
    joins = (gaps == 1) | ((gaps == 2) & _each_form(terms, _JOINERS.__contains__)[after])
    glued = joins & (gaps == 2) & ~_each_form(terms, str.isspace)[after]
    is_content = ~terms.is_stop[word_terms]
    is_name = _each_form(terms, lambda form: form[0].isupper())[forms]
    is_name_inside = is_name & (np.diff(terms.word_rows, prepend=-1) == 0)
    in_title = np.zeros(len(terms.vocabulary))
    in_title[terms.lookup(title)] = 1
    title_sums = np.append(0, np.cumsum(in_title[word_terms] * is_content))
    stop_sums = np.append(0, np.cumsum(~is_content))
    weights = 1 + 0.5 * (np.arange(count) < 120)
    in_name = joins & is_name_inside & np.roll(is_name, -1) & is_content & np.roll(is_content, -1)
    may_end = is_content & ~glued & ~in_name
    may_start = is_content & ~np.roll(glued | in_name, 1) & ~_each_form(terms, lambda form: form[0].isdigit())[forms]

    runs: list[_Runs] = []
    places = np.flatnonzero(may_start)
    numbers = np.zeros(len(places), np.intp)
    for size in range(1, _MOST_WORDS + 1):
        lasts = places + size - 1
        _, numbers, counts = np.unique(
            numbers * len(terms.vocabulary) + word_terms[lasts], return_inverse=True, return_counts=True
        )
        stops = stop_sums[lasts + 1] - stop_sums[places]
        is_proper = is_name[places] & is_name_inside[lasts]
        is_whole = may_end[lasts] & ((stops == 0) | (is_proper & (stops <= 2)) | (stops == 1) & (size == 3))
        # A run that usually goes on, on either side, is only a piece of a phrase.
        is_free = ~(joins & np.roll(is_content, -1))[lasts] * 0.5 + ~np.roll(joins & is_content, 1)[places] * 0.5
        titled = (title_sums[lasts + 1] - title_sums[places]) / (size - stops)
        value = is_whole * weights[places] * (0.3 + 0.7 * is_free) * (1 + titled) * (1 + 0.4 * is_proper)
        value *= np.where((stops > 0) & ~is_proper, 0.4, 1)
        recurrence = np.where(counts > 1, counts**-0.3, 0.25)
        scores = np.bincount(numbers, value, len(counts)) * recurrence * (0.35, 1, 1.2, 1.2, 1)[size - 1]
        runs.append(_Runs(size, places[is_whole], numbers[is_whole], scores))
        places, numbers = places[joins[lasts]], numbers[joins[lasts]]
    return runs


def _each_form(terms: Terms, test: Callable[[str], bool]) -> Bools:
    return np.fromiter(map(test, terms.forms), np.bool_, len(terms.forms))


def _as_written(terms: Terms, places: Ints, size: int) -> str:
    """The commonest spelling."""
    spans = zip(terms.word_tokens[places].tolist(), terms.word_tokens[places + size - 1].tolist(), strict=True)
    spellings = Counter("".join(terms.forms[form] for form in terms.tokens[a : b + 1].tolist()) for a, b in spans)
    return spellings.most_common(1)[0][0].removesuffix("'s").removesuffix("’s")


def _is_presentable(phrase: str, language: str) -> bool:
    return len(phrase) > 1 and len(phrase) <= 50 and not has_cue(phrase, "furniture", language)
