"""What any text tells of its terms, pairs of terms and sentences. No feature names a word or a language."""

from functools import cached_property

import numpy as np

from skimlight.language import Text
from skimlight.language.arrays import changes, distinct, following, is_in, preceding
from skimlight.language.terms import Bools, Floats, Ints, Shape, sums
from skimlight.models import Table, table_of

_MOST_PREAMBLE = 6  # sentences


def share_of_best(values: Floats) -> Floats:
    return values / max(float(values.max()), 1e-9)


def log_ranks(values: Floats) -> Floats:
    """Zero for the highest value, and rising ever more slowly."""
    return np.log1p((-values.round(6)).argsort(kind="stable").argsort())


def _first_places(items: Ints, order: Ints) -> Ints:
    """Where each item first stands, when the places are read in this order."""
    firsts = np.empty(items.max(initial=-1) + 1, np.intp)
    firsts[items[order[::-1]]] = order[::-1]
    return firsts


class TextFeatures:
    """Of a text with at least one word."""

    def __init__(self, text: Text, summary_words: float) -> None:
        fitness = text.fitness
        self._terms = terms = text.terms
        self._count, self._width = len(terms.sizes), len(terms.vocabulary)
        self._sizes = np.maximum(terms.sizes, 1)
        self._length = float(np.log(len(terms.word_terms)))
        self._summary_length = float(np.log(min(max(summary_words, 20), 150)))
        self._stopped, self._asking = fitness.stopped, fitness.asking
        # Headings and datelines must not push the first real sentence down the page.
        is_prose = fitness.is_prose.copy()
        start = next(filter(fitness.is_fit, range(min(self._count, _MOST_PREAMBLE))), 0)
        is_prose[:start] = False
        self._place: Ints = np.cumsum(is_prose) - is_prose
        self._after_heading = preceding(~is_prose) | (text.block_numbers - preceding(text.block_numbers) > 1)
        self._after_heading[: start + 1] = False
        self._opens_block = changes(text.block_numbers)
        self._opens_row = changes(terms.word_rows)
        self._title = terms.lookup(text.page.title)
        self._title_share = terms.share_held(self._title)
        self._word_shapes = terms.token_shapes[terms.word_tokens]
        # Nor must a byline or an address take the credit for first naming the subject.
        places, preamble = np.arange(len(terms.word_terms)), terms.sizes[:start].sum()
        self._first_words = _first_places(terms.word_terms, np.concatenate((places[preamble:], places[:preamble])))
        self._frequency = np.bincount(terms.word_terms)

        self._pair_places = (~self._opens_row[1:]).nonzero()[0]
        codes = terms.word_terms[self._pair_places] * self._width + terms.word_terms[self._pair_places + 1]
        self._pair_codes, pairs = np.unique(codes, return_inverse=True)
        self._first_pairs, self._pair_frequency = _first_places(pairs, np.arange(len(pairs))), np.bincount(pairs)
        # A summary gains nothing from a repeat.
        self._row_terms = distinct(terms.word_rows, terms.word_terms, self._width)
        self._row_pairs = distinct(terms.word_rows[self._pair_places], pairs, len(self._pair_codes))

    def of_terms(self) -> Table:
        """A row for each term of the vocabulary."""
        terms, frequency, first = self._terms, self._frequency, self._first_words
        rows, total = terms.word_rows, len(terms.word_terms)
        stop = terms.is_stop[terms.word_terms]
        in_title = terms.among(self._title)
        is_titled = in_title[terms.word_terms]

        def mean(values: Floats | Bools) -> Floats:
            return sums(terms.word_terms, values) / frequency

        along = np.arange(total) / total
        middle = mean(along)
        return table_of(
            self._width,
            [
                np.log(frequency),
                np.log(frequency / frequency[~terms.is_stop].max(initial=1)),
                np.log1p(terms.row_frequency),
                np.log1p(self._place[rows[first]]),
                np.log(first + 5),
                first / total,
                middle,
                np.sqrt(np.maximum(mean(along**2) - middle**2, 0)),
                np.log1p(frequency * mean(3 / (1 + self._place[rows]))),
                in_title,
                terms.is_stop,
                mean((self._word_shapes == Shape.CAPITAL) & ~self._opens_row),
                self._word_shapes[first] == Shape.DIGIT,
                np.log(np.maximum(np.fromiter(map(len, map(str.encode, terms.vocabulary)), np.intp), 1)),
                mean(self._opens_row),
                mean(preceding(stop, stop[-1])),
                mean(following(stop, stop[0])),
                mean(preceding(is_titled, is_titled[-1])) + mean(following(is_titled, is_titled[0])),
                mean(self._opens_block[rows]),
                mean(self._stopped[rows]),
                mean((self._marks[:, Shape.QUOTE] > 0)[rows]),
                mean(self._centrality[rows]),
                mean(self._title_share[rows]),
                self._length,
                self._summary_length,
                len(self._title) > 0,
            ],
        )

    def of_pairs(self, term_chances: Floats) -> Table:
        """A row for each distinct pair of terms that stand side by side."""
        terms = self._terms
        left, right = np.divmod(self._pair_codes, self._width)
        first = self._pair_places[self._first_pairs]
        chances = np.log(term_chances + 1e-3)
        return table_of(
            len(left),
            [
                np.log(self._pair_frequency),
                chances[left],
                chances[right],
                self._pair_frequency / self._frequency[left],
                self._pair_frequency / self._frequency[right],
                terms.is_stop[left],
                terms.is_stop[right],
                self.has_pairs(self._title),
                np.log1p(self._place[terms.word_rows[first]]),
                terms.token_shapes[terms.word_tokens[first] + 1] == Shape.COMMA,
                self._length,
                self._summary_length,
            ],
        )

    def of_sentences(self, term_chances: Floats, pair_chances: Floats) -> Table:
        """A row for each sentence, given the chances that a person's summary uses each term and each pair."""
        terms, cells, count, sizes, place = self._terms, self._terms.cells, self._count, self._sizes, self._place
        by_words, by_pairs = self.overlap(term_chances, pair_chances)
        by_content = sums(cells.rows, term_chances[cells.terms], count)
        word_density, pair_density = by_words / (sizes + 4), by_pairs / (sizes + 4)
        content_density = share_of_best(by_content / (sizes + 4))
        # An introduction is the first to mention what the rest goes on about.
        first_rows = terms.word_rows[self._first_words]
        recurrence = np.log(np.maximum(terms.row_frequency, 1))
        introduced = sums(first_rows, recurrence, count)
        block_starts = np.flatnonzero(self._opens_block)
        blocks = np.cumsum(self._opens_block) - 1
        marks = self._marks
        return table_of(
            count,
            [
                word_density,
                pair_density,
                share_of_best(word_density),
                share_of_best(pair_density),
                content_density,
                share_of_best(by_content),
                preceding(content_density),
                following(content_density),
                (sums(blocks, content_density) / np.bincount(blocks))[blocks],
                self._centrality,
                self._title_share,
                self._title_share / max(self._title_share.max(), 1e-9),
                introduced / (sizes + 4),
                share_of_best(introduced),
                sums(first_rows, terms.row_frequency == 1, count) / sizes,
                np.log(sizes),
                np.log(sizes / sizes.mean()),
                np.log1p(place),
                place / max(place[-1], 1),
                place == 0,
                place == 1,
                1 / (1 + place[-1] - place),
                self._opens_block,
                np.log1p(np.arange(count) - block_starts[blocks]),
                np.log(np.bincount(blocks))[blocks],
                self._after_heading,
                self._stopped,
                self._asking,
                sums(terms.word_rows, terms.is_stop[terms.word_terms], count) / sizes,
                marks[:, Shape.CAPITAL] / sizes,
                marks[:, Shape.DIGIT] / sizes,
                marks[:, Shape.COMMA] / sizes,
                marks[:, Shape.QUOTE] > 0,
                marks[:, Shape.BRACKET] > 0,
                self._length,
                self._summary_length,
                len(self._title) > 0,
            ],
        )

    def has_pairs(self, other: Ints) -> Bools:
        """For each pair, whether another text has it. There, -1 is a word that this text lacks."""
        codes = (other[:-1] * self._width + other[1:])[(other[:-1] >= 0) & (other[1:] >= 0)]
        return is_in(self._pair_codes, codes)

    def overlap(self, term_values: Floats, pair_values: Floats) -> tuple[Floats, Floats]:
        """For each sentence, the sum of the values of its terms, and that of its pairs."""
        (rows, terms), (pair_rows, pairs) = self._row_terms, self._row_pairs
        return (
            sums(rows, term_values[terms], self._count),
            sums(pair_rows, pair_values[pairs], self._count),
        )

    @cached_property
    def _marks(self) -> Ints:
        """How many tokens of each Shape each sentence has."""
        terms = self._terms
        rows = np.arange(self._count).repeat(terms.row_ends - preceding(terms.row_ends, -1))
        cells = np.bincount(rows * len(Shape) + terms.token_shapes, minlength=self._count * len(Shape))
        return cells.reshape(self._count, len(Shape))

    @cached_property
    def _centrality(self) -> Floats:
        """Each sentence's cosines with all the others, summed."""
        cells = self._terms.cells
        weights = cells.counts * self._terms.idf[cells.terms]
        unit = weights / np.sqrt(sums(cells.rows, weights**2))[cells.rows]
        others = sums(cells.terms, unit)[cells.terms] - unit
        return share_of_best(sums(cells.rows, unit * others, self._count))
