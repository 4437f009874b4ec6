"""Many texts in one vocabulary."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from skimlight.digests.records import Source
from skimlight.digests.site_boilerplate import PAGE_WORDS, bare_titles, stock_sentences
from skimlight.language.script import starts_cjk
from skimlight.language.specificity import specificity
from skimlight.language.terms import Bools, Floats, Ints, Terms, common_words, stems, words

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


def _page_words(language: str) -> list[str]:
    return stems(PAGE_WORDS.get(language, "").split(), language)


class Collection:
    """The terms of one or more texts, numbered alike. Their sentences are numbered through, as rows.

    Each text keeps its own language's stems, so texts in different languages meet only in names and loans.
    """

    def __init__(self, sources: Sequence[Source], query: str | None = None) -> None:
        self.sources = sources
        self.texts = texts = [source.text for source in sources]
        self.titles = bare_titles(sources)
        title_terms = [Terms([title], text.language) for title, text in zip(self.titles, texts, strict=True)]
        numbers: dict[str, int] = defaultdict(count().__next__)

        def renumbered(terms: Terms) -> Ints:
            return np.fromiter(map(numbers.__getitem__, terms.vocabulary), np.intp)[terms.word_terms]

        self.title_words = [renumbered(terms) for terms in title_terms]
        self.body_words = [renumbered(text.terms) for text in texts]
        """For each text, the term of each of its words."""
        self.vocabulary = dict(numbers)
        self.is_stop: Bools = np.array([key.startswith(" ") for key in numbers], np.bool_)

        self.languages = np.array([text.terms.language for text in texts])
        self.is_asked: Bools = np.zeros(len(numbers), np.bool_)
        """Which terms are the query's, as it reads in any of the texts' languages."""
        for terms in {terms.language: terms for terms in title_terms}.values():
            self.is_asked[self.numbers(terms.keys(words(query or "")))] = True

        self.starts: Ints = np.cumsum([0, *(len(text.sentences) for text in texts)])
        """The row of each text's first sentence, and at the end the number of rows."""
        self.owners: Ints = np.repeat(np.arange(len(texts)), np.diff(self.starts))
        """The text of each row."""
        self.sizes: Ints = np.concatenate([text.terms.sizes for text in texts])
        self.is_stock: Bools = np.array(stock_sentences(sources), np.bool_)
        """Which rows describe their site, and so say nothing of their page."""

    def place(self, row: int) -> tuple[int, int]:
        """A row's text, and its index among that text's sentences."""
        owner = int(self.owners[row])
        return owner, row - int(self.starts[owner])

    def sentence(self, row: int) -> str:
        owner, index = self.place(row)
        return self.texts[owner].sentences[index]

    def rows(self, members: Sequence[int]) -> Ints:
        return np.concatenate([np.arange(self.starts[member], self.starts[member + 1]) for member in members])

    @cached_property
    def word_terms(self) -> Ints:
        return np.concatenate(self.body_words)

    @cached_property
    def word_rows(self) -> Ints:
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    @cached_property
    def sentence_counts(self) -> csr_array:
        return self._counts(self.word_rows, self.word_terms, len(self.sizes))

    @cached_property
    def body_counts(self) -> csr_array:
        kept = ~self.is_stock[self.word_rows]
        return self._counts(self.owners[self.word_rows[kept]], self.word_terms[kept], len(self.texts))

    @cached_property
    def title_counts(self) -> csr_array:
        owners = np.repeat(np.arange(len(self.texts)), [len(title) for title in self.title_words])
        return self._counts(owners, np.concatenate(self.title_words), len(self.texts))

    @cached_property
    def counts(self) -> csr_array:
        """How often each text uses each term, its title included. Stop words are left out."""
        return csr_array(self.body_counts + self.title_counts)

    @cached_property
    def singled_out(self) -> Bools:
        """The texts that hold a word of the query, where most do not. Otherwise none."""
        holds: Bools = self.counts @ self.is_asked.astype(np.float64) > 0
        return holds if 2 * holds.sum() < len(holds) else np.zeros_like(holds)

    @cached_property
    def informativeness(self) -> Floats:
        """How much each term can say of a subject: less for an everyday word, least for a number or "homepage"."""
        is_word = [not key[:1].isdigit() and (len(key) > 1 or starts_cjk(key)) for key in self.vocabulary]
        weights = np.array([1.0 if len(key) > 1 else _EVERYDAY for key in self.vocabulary])
        weights[~np.array(is_word, np.bool_)] = _SLIGHT
        for language in set(self.languages.tolist()):
            for limit, keys in ((_EVERYDAY, _everyday(language)), (_SLIGHT, _page_words(language))):
                numbers = self.numbers(keys)
                weights[numbers] = np.minimum(weights[numbers], limit)
            weights = np.minimum(weights, specificity(self.vocabulary, language))
        return weights

    def numbers(self, keys: Iterable[str]) -> list[int]:
        """Those of the terms that are in the vocabulary."""
        return [self.vocabulary[key] for key in keys if key in self.vocabulary]

    def _counts(self, rows: Ints, terms: Ints, height: int) -> csr_array:
        kept = ~self.is_stop[terms]
        return tally(rows[kept], terms[kept], (height, len(self.vocabulary)))
