"""Many texts in one vocabulary."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.trimmings import TRIMMINGS, bare_titles
from skimlight.language import Text
from skimlight.language.lazy import lazy
from skimlight.language.terms import Bools, Floats, Ints, Terms, common_words, stems, words

_FIRST_IDEOGRAPH = "\u2e80"
_SLIGHT, _EVERYDAY = 0.2, 0.4


def tally(rows: Ints, columns: Ints, shape: tuple[int, int]) -> csr_array:
    """How often each cell is named."""
    return csr_array((np.ones(len(rows)), (rows, columns)), shape)


def with_values(matrix: csr_array, values: Floats) -> csr_array:
    return csr_array((values, matrix.indices, matrix.indptr), matrix.shape)


def narrowed(matrix: csr_array) -> csr_array:
    """The matrix without its empty columns, so that work on a few texts does not grow with all the others."""
    used, columns = np.unique(matrix.indices, return_inverse=True)
    return csr_array((matrix.data, columns, matrix.indptr), (matrix.shape[0], len(used)))


@cache
def _everyday(language: str) -> frozenset[str]:
    return frozenset(stems([*common_words(language)], language))


class Collection:
    """The terms of one or more texts, numbered alike. Their sentences are numbered through, as rows.

    Each text keeps its own language's stems, so texts in different languages meet only in names and loans.
    """

    def __init__(self, texts: Sequence[Text], query: str | None = None) -> None:
        self.texts = texts
        titles = bare_titles([text.page for text in texts])
        self.titles = [Terms([title], text.language) for title, text in zip(titles, texts, strict=True)]
        numbers: dict[str, int] = defaultdict(count().__next__)

        def renumbered(terms: Terms) -> Ints:
            return np.fromiter(map(numbers.__getitem__, terms.vocabulary), np.intp)[terms.word_terms]

        self.title_words = [renumbered(terms) for terms in self.titles]
        self.body_words = [renumbered(text.terms) for text in texts]
        """For each text, the term of each of its words."""
        self.vocabulary = dict(numbers)
        self.is_stop: Bools = np.array([key.startswith(" ") for key in numbers], np.bool_)

        self.languages = np.array([text.terms.language for text in texts])
        self.is_asked = self._marked(lambda _: query or "")
        """Which terms are the query's."""

        self.starts: Ints = np.cumsum([0, *(len(text.sentences) for text in texts)])
        """The row of each text's first sentence, and at the end the number of rows."""
        self.owners: Ints = np.repeat(np.arange(len(texts)), np.diff(self.starts))
        """The text of each row."""
        self.sizes: Ints = np.concatenate([text.terms.sizes for text in texts])

    def place(self, row: int) -> tuple[int, int]:
        """A row's text, and its index among that text's sentences."""
        owner = int(self.owners[row])
        return owner, row - int(self.starts[owner])

    def rows(self, members: Sequence[int]) -> Ints:
        return np.concatenate([np.arange(self.starts[member], self.starts[member + 1]) for member in members])

    def scaled_by_text(self, values: Floats) -> Floats:
        """Each sentence's value as a share of the highest in its text."""
        return values / np.maximum(np.maximum.reduceat(values, self.starts[:-1]), 1e-12)[self.owners]

    @lazy
    def word_terms(self) -> Ints:
        return np.concatenate(self.body_words)

    @lazy
    def word_rows(self) -> Ints:
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    @lazy
    def sentence_counts(self) -> csr_array:
        return self._counts(self.word_rows, self.word_terms, len(self.sizes))

    @lazy
    def body_counts(self) -> csr_array:
        return self._counts(self.owners[self.word_rows], self.word_terms, len(self.texts))

    @lazy
    def title_counts(self) -> csr_array:
        owners = np.repeat(np.arange(len(self.texts)), [len(title) for title in self.title_words])
        return self._counts(owners, np.concatenate(self.title_words), len(self.texts))

    @lazy
    def counts(self) -> csr_array:
        """How often each text uses each term, its title included. Stop words are left out."""
        return csr_array(self.body_counts + self.title_counts)

    @lazy
    def singled_out(self) -> Bools:
        """The texts that hold a word of the query, where most do not. Otherwise none."""
        holds: Bools = self.counts @ self.is_asked.astype(np.float64) > 0
        return holds if 2 * holds.sum() < len(holds) else np.zeros_like(holds)

    @lazy
    def substance(self) -> Floats:
        """How much each term can say of a subject: less for an everyday word, least for a number or a trimming."""
        is_word = [not key[:1].isdigit() and (len(key) > 1 or key >= _FIRST_IDEOGRAPH) for key in self.vocabulary]
        is_trimming = self._marked(lambda language: TRIMMINGS.get(language, ""))
        substance = np.array([1.0 if len(key) > 1 else _EVERYDAY for key in self.vocabulary])
        for language in set(self.languages.tolist()):
            substance[[self.vocabulary[key] for key in _everyday(language) & self.vocabulary.keys()]] = _EVERYDAY
        return np.where(np.array(is_word, np.bool_) & ~is_trimming, substance, _SLIGHT)

    def _marked(self, wording: Callable[[str], str]) -> Bools:
        """Which terms occur in a wording, which is read in each of the texts' languages."""
        marked = np.zeros(len(self.vocabulary), np.bool_)
        for language, terms in {terms.language: terms for terms in self.titles}.items():
            marked[[self.vocabulary[key] for key in terms.keys(words(wording(language))) if key in self.vocabulary]] = (
                True
            )
        return marked

    def _counts(self, rows: Ints, terms: Ints, height: int) -> csr_array:
        kept = ~self.is_stop[terms]
        return tally(rows[kept], terms[kept], (height, len(self.vocabulary)))
