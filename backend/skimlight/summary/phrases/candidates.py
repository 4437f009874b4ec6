"""The runs of words that could be phrases, and what is cheap to know of them all."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from skimlight.language import Text
from skimlight.language.arrays import changes, following
from skimlight.language.terms import Bools, Ints
from skimlight.models import Table, table_of
from skimlight.summary.phrases.words import Words

_MOST_WORDS = 5
_PLACE_BITS = 18
_WORDS_READ = 2**_PLACE_BITS
_DESCRIPTION, _HEADINGS = 400, 600  # characters
_MULTIPLIER = 1_000_003


class Candidates:
    """Runs with the same terms are one candidate. A run has content words at its ends, and no verb or comma."""

    def __init__(self, text: Text) -> None:
        self.text, self.words = text, Words(text.terms)
        runs = np.sort(self._runs())
        self._places, codes = runs & (2**_PLACE_BITS - 1), runs >> _PLACE_BITS
        self._starts = changes(codes).nonzero()[0]
        self.counts: Ints = following(self._starts, len(runs)) - self._starts
        self.firsts: Ints = self._places[self._starts]
        """Where each first occurs, among the text's words."""
        self.sizes: Ints = codes[self._starts] % 8

    def _runs(self) -> Ints:
        """One number for each run, so that one sort groups them: a hash of its terms, its size, and where it starts."""
        words, word_terms = self.words, self.text.terms.word_terms
        places = (words.may_start & ~words.is_verb)[:_WORDS_READ].nonzero()[0]
        may_go_on = words.joins & ~following(words.is_verb)
        codes, stops, found = np.zeros_like(places), np.zeros_like(places), []
        for size in range(1, _MOST_WORDS + 1):
            lasts = places + size - 1
            codes = codes * _MULTIPLIER + word_terms[lasts] + 1
            stops = stops + ~words.is_content[lasts]
            ends = (words.may_end[lasts] & (stops <= size // 2)).nonzero()[0]
            found.append(((codes[ends] * 8 + size) << _PLACE_BITS) + places[ends])
            goes_on = (may_go_on[lasts] & (stops <= _MOST_WORDS // 2)).nonzero()[0]
            places, codes, stops = places[goes_on], codes[goes_on], stops[goes_on]
        runs: Ints = np.concatenate(found)
        return runs

    def places_of(self, numbers: Ints) -> Ints:
        """Where these candidates occur, one candidate after another."""
        counts = self.counts[numbers]
        places: Ints = self._places[
            np.repeat(self._starts[numbers] - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())
        ]
        return places

    def table(self) -> Table:
        page, terms, words = self.text.page, self.text.terms, self.words
        firsts, sizes, lasts = self.firsts, self.sizes, self.firsts + self.sizes - 1
        headings = " ".join([block.text for block in page.blocks if block.level])
        flags = [~words.is_content, words.is_capital & ~words.opens]
        pair_flags = []
        for line in (page.title, page.description[:_DESCRIPTION], headings[:_HEADINGS]):
            is_held, is_paired = self._held_by(terms.lookup(line))
            flags.append(is_held)
            pair_flags.append(is_paired)
        shares = _counts_between(flags, firsts, lasts + 1) / sizes
        is_whole = (_counts_between(pair_flags, firsts, lasts) == sizes - 1) & (shares[2:] == 1)
        term_counts = np.log(np.bincount(terms.word_terms))
        columns: list[ArrayLike] = [
            np.log(self.counts),
            self.counts == 1,
            sizes == 1,
            sizes,
            np.log1p(firsts),
            np.log1p(len(terms.word_terms)),
            term_counts[terms.word_terms[firsts]],
            term_counts[terms.word_terms[lasts]],
        ]
        return table_of(len(firsts), [*columns, *shares, *is_whole])

    def _held_by(self, line: Ints) -> tuple[Bools, Bools]:
        """For each word, whether the line has its term, and whether it has that and the next word's side by side."""
        terms = self.text.terms
        after = np.full((2, len(terms.vocabulary)), -2)
        after[:, line] = -1
        # A term may recur in the line, so what follows both its first and its last occurrence is kept.
        after[0, line[:-1]], after[1, line[-2::-1]] = line[1:], line[:0:-1]
        last, first = after[0][terms.word_terms], after[1][terms.word_terms]
        next_terms = following(terms.word_terms, -3)
        return last > -2, (last == next_terms) | (first == next_terms)


def _counts_between(flags: list[Bools], starts: Ints, stops: Ints) -> NDArray[np.int32]:
    """For each row of flags, how many are set from each start up to its stop."""
    before = np.zeros((len(flags), len(flags[0]) + 1), np.int32)
    before[:, 1:] = flags
    before.cumsum(axis=1, out=before)
    return before.take(stops, axis=1) - before.take(starts, axis=1)
