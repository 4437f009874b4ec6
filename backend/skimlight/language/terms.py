"""Words, their stems, and the sparse term matrix that every method shares."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import compress, count, repeat
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import Stemmer
from icu4py.breakers import WordBreaker
from numpy.typing import NDArray

from skimlight.language import stop_lists
from skimlight.language.arrays import changes, following, preceding
from skimlight.language.tags import base_language

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]

_holds_word = re.compile(r"\w").search
# Persian is often typed with Arabic yeh and kaf; vowel marks, joiners and stretching are optional.
_ONE_SPELLING = {"\u064a": "\u06cc", "\u0649": "\u06cc", "\u0643": "\u06a9", "\u2019": "'"} | dict.fromkeys(
    map(chr, [*range(0x064B, 0x0653), 0x0640, 0x200C, 0x200D]), ""
)
_VARIANT = re.compile(f"[{''.join(_ONE_SPELLING)}]")
_TOKENS_AT_ONCE = 2000  # texts, so that a book's tokens are never all in memory as strings


def words(text: str) -> list[str]:
    """ICU words that hold a letter or digit: what a length in words counts."""
    return list(filter(_holds_word, WordBreaker(text, "en")))


def fold(word: str, language: str) -> str:
    """The word without the differences of case and spelling that do not change it."""
    if word.isascii():
        return word.lower()
    folded = unicodedata.normalize("NFKC", word).replace("\u0130", "i").casefold()
    return folded if language == "ar" else _VARIANT.sub(lambda found: _ONE_SPELLING[found[0]], folded)


@cache
def common_words(language: str) -> frozenset[str]:
    """Folded words that say little on their own. In English these are far more than the stop words."""
    import stopwordsiso  # slow to import, and an English summary does without

    return frozenset(fold(word, language) for word in stopwordsiso.stopwords(language))


@cache
def stop_words(language: str) -> frozenset[str]:
    if language == "en":
        return frozenset(stop_lists.ENGLISH.split())
    added, removed = (lists.get(language, "").split() for lists in (stop_lists.ADDED, stop_lists.REMOVED))
    return common_words(language).union(added).difference(removed)


def stems(folded: list[str], language: str) -> list[str]:
    """The stems of folded words, or the words themselves in a language without a stemmer."""
    try:
        stemmer = Stemmer.Stemmer(language, 0)  # not safe to share between threads, and cheap to make
    except KeyError:
        return folded
    return list(stemmer.stemWords(folded))


def sums(groups: Ints, values: NDArray[Any], count: int = 0) -> Floats:
    """The sum of the values in each of at least `count` groups."""
    return np.bincount(groups, values, count).astype(np.float64, copy=False)


def _sparse(values: Floats, columns: NDArray[np.integer], starts: NDArray[np.integer], width: int) -> csr_array:
    from scipy.sparse import csr_array  # slow to import, and the default method needs no matrix

    return csr_array((values, columns, starts), (len(starts) - 1, width))


def unit_rows(matrix: csr_array) -> csr_array:
    """The matrix with each row scaled to length one, so that products of rows are cosines."""
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    norms = np.sqrt(np.bincount(rows, matrix.data**2, matrix.shape[0]))
    return _sparse(matrix.data / np.maximum(norms, 1e-12)[rows], matrix.indices, matrix.indptr, matrix.shape[1])


class Shape(IntEnum):
    """What a token's first character tells of it."""

    OTHER = 0
    CAPITAL = 1
    DIGIT = 2
    SPACE = 3
    HYPHEN = 4
    COMMA = 5
    QUOTE = 6
    BRACKET = 7


_MARKS = {
    Shape.SPACE: " ",
    Shape.HYPHEN: "-‐·・",
    Shape.COMMA: ",，、،",
    Shape.QUOTE: '"“”„«»「」',
    Shape.BRACKET: "(（[",
}


@lru_cache(maxsize=8192)
def _shape(character: str) -> int:
    if character.isalnum():
        return int(Shape.CAPITAL if character.isupper() else Shape.DIGIT if character.isdigit() else Shape.OTHER)
    return int(next((shape for shape, marks in _MARKS.items() if character in marks), Shape.OTHER))


class Cells(NamedTuple):
    """The filled cells of a matrix, row by row."""

    rows: Ints
    terms: Ints
    counts: Floats
    starts: Ints
    """Where each row's cells start, and lastly where they end."""

    def of_row(self, row: int) -> list[int]:
        """The row's terms."""
        return list(self.terms[self.starts[row] : self.starts[row + 1]].tolist())


class Terms:
    """The words of some texts (a row each), numbered three ways.

    A form is a distinct token as written, spaces and punctuation included. A term is a stem, or a
    stop word. The matrices have a column for every term, and those of stop words are empty.
    """

    def __init__(self, texts: Sequence[str], language: str) -> None:
        """No text may hold a line break."""
        self.language = base_language(language)
        self._looked_up: dict[str, Ints] = {"": np.empty(0, np.intp)}
        numbers: dict[str, int] = defaultdict(count().__next__)
        row_end = numbers["\n"]
        batches = [np.empty(0, np.intp)]
        for start in range(0, len(texts), _TOKENS_AT_ONCE):
            joined = "\n".join(texts[start : start + _TOKENS_AT_ONCE]) + "\n"
            batches.append(np.fromiter(map(numbers.__getitem__, WordBreaker(joined, "en")), np.intp))
        self.forms = list(numbers)
        self.tokens: Ints = np.concatenate(batches)
        """Form numbers. Joined, they spell the texts, each followed by a line break."""
        self.row_ends: Ints = np.flatnonzero(self.tokens == row_end)
        """Where each row's line break stands in `tokens`."""

        is_word = [form.isalnum() or bool(_holds_word(form)) for form in self.forms]
        keys = self.keys(list(compress(self.forms, is_word)))
        vocabulary: dict[str, int] = defaultdict(count().__next__)
        self.form_terms: Ints = np.full(len(self.forms), -1, np.intp)
        """The term of each form, or -1 for what is not a word."""
        self.form_terms[np.fromiter(is_word, np.bool_)] = np.fromiter(map(vocabulary.__getitem__, keys), np.intp)
        self.vocabulary = dict(vocabulary)
        self.is_stop: Bools = np.fromiter([key[:1] == " " for key in vocabulary], np.bool_)

        self.word_tokens: Ints = np.flatnonzero(self.form_terms[self.tokens] >= 0)
        """Where each word stands in `tokens`."""
        self.word_terms: Ints = self.form_terms[self.tokens[self.word_tokens]]
        words_so_far = self.word_tokens.searchsorted(self.row_ends)
        self.sizes: Ints = words_so_far - preceding(words_so_far)
        """Words in each row."""
        self.word_rows: Ints = np.arange(len(self.sizes)).repeat(self.sizes)

    def keys(self, written: list[str]) -> list[str]:
        """The vocabulary's key for each word. A stop word's starts with a space, so it meets no stem."""
        folded = fold("\n".join(written), self.language).split("\n") if written else []
        stop = stop_words(self.language)
        return [
            f" {plain}" if plain in stop and word not in stop_lists.ACRONYMS else stem
            for word, plain, stem in zip(written, folded, stems(folded, self.language), strict=True)
        ]

    def lookup(self, text: str) -> Ints:
        """The terms of another text, such as a title, that occur in these texts too."""
        if text not in self._looked_up:
            keys = self.keys(words(text))
            self._looked_up[text] = np.array([self.vocabulary[key] for key in keys if key in self.vocabulary], np.intp)
        return self._looked_up[text]

    def lookup_rows(self, texts: Sequence[str]) -> tuple[Ints, Ints]:
        """As `lookup`, for many texts at once: for each word that is found, its text's number and its term."""
        joined = "\n".join(" ".join(text.splitlines()) for text in texts)
        rows, written, row = [], [], 0
        for token in WordBreaker(joined, "en"):
            row += token == "\n"
            if token != " " and _holds_word(token):
                rows.append(row)
                written.append(token)
        terms = np.fromiter(map(self.vocabulary.get, self.keys(written), repeat(-1)), np.intp)
        return np.array(rows, np.intp)[terms >= 0], terms[terms >= 0]

    def among(self, wanted: Ints) -> Bools:
        """For each term of the vocabulary, whether it is one of these."""
        flags = np.zeros(len(self.vocabulary), np.bool_)
        flags[wanted] = True
        return flags

    def share_held(self, wanted: Ints) -> Floats:
        """How much of the wanted terms each row holds, the rarer counting for more."""
        weights = self.idf * (self.among(wanted) & ~self.is_stop)
        return sums(self.cells.rows, weights[self.cells.terms], len(self.sizes)) / max(float(weights.sum()), 1e-9)

    def row_tokens(self, row: int) -> list[str]:
        """The row's text, cut where ICU sees the edge of a word."""
        start = self.row_ends[row - 1] + 1 if row else 0
        return [self.forms[form] for form in self.tokens[start : self.row_ends[row]].tolist()]

    @cached_property
    def token_shapes(self) -> NDArray[np.int8]:
        """The Shape of each token."""
        return np.frombuffer(bytes(map(_shape, map(itemgetter(0), self.forms))), np.int8)[self.tokens]

    @cached_property
    def cells(self) -> Cells:
        """The matrix of counts, as plain arrays."""
        kept = ~self.is_stop[self.word_terms]
        width = max(1, len(self.vocabulary))
        uses = np.sort((self.word_rows * width + self.word_terms)[kept])
        firsts = changes(uses).nonzero()[0]
        cells, counts = uses[firsts], following(firsts, len(uses)) - firsts
        starts = cells.searchsorted(np.arange(len(self.sizes) + 1) * width)
        return Cells(cells // width, cells % width, counts.astype(np.float64), starts)

    @cached_property
    def counts(self) -> csr_array:
        return _sparse(self.cells.counts, self.cells.terms, self.cells.starts, len(self.vocabulary))

    @cached_property
    def row_frequency(self) -> Ints:
        """In how many rows each term occurs."""
        return np.bincount(self.cells.terms, minlength=len(self.vocabulary))

    @cached_property
    def idf(self) -> Floats:
        return np.log((1 + len(self.sizes)) / (1 + self.row_frequency)) + 1.0

    @cached_property
    def tfidf(self) -> csr_array:
        cells = self.cells
        return _sparse(cells.counts * self.idf[cells.terms], cells.terms, cells.starts, len(self.vocabulary))

    @cached_property
    def unit(self) -> csr_array:
        return unit_rows(self.tfidf)
