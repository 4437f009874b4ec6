"""What the ranker knows of the shortlisted phrases: their spelling, and what stands around them."""

import re

import numpy as np
from numpy.typing import NDArray

from skimlight.language.arrays import following, preceding
from skimlight.language.specificity import specificity
from skimlight.language.terms import Floats, Ints, Terms, sums
from skimlight.language.word_weights import Bags, slots_of
from skimlight.models import Table, table_of
from skimlight.summary.phrases.candidates import Candidates

_CLITICS = {
    "fr": re.compile(r"^(?:[dDl]|qu)['’]"),
    "it": re.compile(r"^(?:[dl]|[a-z]+ll|un)['’]"),
    "tr": re.compile(r"['’]\w+$"),
}
_POSSESSIVE = re.compile(r"['’:]s$")


def word_parts(forms: list[str], language: str) -> Bags:
    """Each word whole, its start and two endings, by which a verb is told in most languages."""
    lowered = [form.lower() for form in forms]
    parts = [f"{language}{part}" for w in lowered for part in (f" {w}", f"^{w[:3]}", f"${w[-3:]}", f"${w[-2:]}")]
    return Bags(np.arange(len(parts)) // 4, slots_of(parts), len(forms))


class Shortlist:
    def __init__(self, candidates: Candidates, numbers: Ints) -> None:
        self.candidates, self.numbers = candidates, numbers
        self._counts, self._sizes = candidates.counts[numbers], candidates.sizes[numbers]
        self._starts = np.cumsum(self._counts) - self._counts
        self._places = candidates.places_of(numbers)
        terms, firsts = candidates.text.terms, candidates.firsts[numbers]
        self._edges = np.array([firsts, firsts + self._sizes - 1])
        """Where the first and the last word of each phrase first stand."""
        forms, self._edge_forms = np.unique(terms.tokens[terms.word_tokens[self._edges]], return_inverse=True)
        self._forms = [terms.forms[form] for form in forms.tolist()]
        self._form_terms = terms.form_terms[forms]
        self.parts = word_parts(self._forms, terms.language)

    def places(self, row: int) -> Ints:
        return self._places[self._starts[row] : self._starts[row] + self._counts[row]]

    def terms(self, row: int) -> Ints:
        return self.candidates.text.terms.word_terms[self._edges[0, row] : self._edges[1, row] + 1]

    def spelling(self, row: int) -> str:
        return _as_written(self.candidates.text.terms, self.places(row)[:5], int(self._sizes[row]))

    def table(self, cheap: Table, verb_weights: NDArray[np.floating]) -> Table:
        """`cheap` has the phrases' rows of `Candidates.table`."""
        terms, words = self.candidates.text.terms, self.candidates.words
        keys = list(terms.vocabulary)
        of_forms = [
            self.parts.scores(verb_weights),
            specificity([keys[term] for term in self._form_terms.tolist()], terms.language),
            np.log([len(form.encode()) for form in self._forms]),
            [len(form) == 1 for form in self._forms],
        ]
        counts = np.bincount(terms.word_terms)
        goes_on = words.joins & following(words.is_content)
        is_name = words.is_capital & ~words.opens
        of_terms = [
            sums(terms.word_terms, flags) / (counts + 1) for flags in (words.as_noun, words.as_verb, goes_on, is_name)
        ]
        edge_terms = terms.word_terms[self._edges]
        columns = [
            *np.array(of_forms)[:, self._edge_forms].reshape(-1, len(cheap)),
            *np.array(of_terms)[:, edge_terms].reshape(-1, len(cheap)),
            *self._surroundings(),
            *self._nesting(),
            cheap[:, 0] - cheap[:, 0].max(),
        ]
        return np.hstack([cheap, table_of(len(cheap), columns)])

    def _surroundings(self) -> Floats:
        """For each kind of surroundings, the share of each phrase's occurrences that have it."""
        text, words, firsts = self.candidates.text, self.candidates.words, self._places
        lasts = firsts + np.repeat(self._sizes - 1, self._counts)
        rows = text.terms.word_rows[firsts]
        joins_before, joins_after = preceding(words.joins)[firsts], words.joins[lasts]
        is_name, is_first_capital, is_last_capital = (
            words.is_capital & ~words.opens,
            words.is_capital[firsts],
            words.is_capital[lasts],
        )
        flags = [
            joins_before,
            joins_after,
            joins_before & preceding(words.is_content)[firsts],
            joins_after & following(words.is_content)[lasts],
            joins_before & preceding(is_name)[firsts] & is_first_capital,
            joins_after & following(is_name)[lasts] & is_last_capital,
            joins_before & preceding(words.is_number)[firsts],
            words.as_noun[firsts],
            words.as_verb[firsts],
            words.as_verb[lasts],
            words.opens[firsts],
            words.is_number[lasts],
            is_name[firsts] & ~is_last_capital,
            is_last_capital & ~is_first_capital,
            is_name[lasts] & is_first_capital,
            text.fitness.is_prose[rows],
        ]
        shares: Floats = np.add.reduceat(np.array(flags, np.float64), self._starts, axis=1) / self._counts
        spread = np.maximum.reduceat(rows, self._starts) - np.minimum.reduceat(rows, self._starts)
        return np.vstack([shares, spread / len(text.sentences)])

    def _nesting(self) -> list[Floats]:
        """How much of each phrase's use is with one and the same content word before it, and after it."""
        terms, words = self.candidates.text.terms, self.candidates.words
        owners = np.repeat(np.arange(len(self._counts)), self._counts)
        firsts, lasts = self._places, self._places + self._sizes[owners] - 1
        sides = (
            (preceding(words.joins & words.is_content)[firsts], firsts - 1),
            ((words.joins & following(words.is_content))[lasts], lasts + 1),
        )
        shares = []
        for has_neighbour, neighbours in sides:
            codes = np.sort(owners[has_neighbour] * len(terms.vocabulary) + terms.word_terms[neighbours[has_neighbour]])
            repeats = codes.searchsorted(codes, "right") - codes.searchsorted(codes) - 1
            pairs = sums(codes // len(terms.vocabulary), repeats, len(self._counts))
            shares.append(np.sqrt(pairs / np.maximum(self._counts * (self._counts - 1), 1)))
        return shares


def _as_written(terms: Terms, places: Ints, size: int) -> str:
    """The commonest spelling, less an elided article or a case ending."""
    starts = terms.word_tokens
    spellings = [terms.tokens[starts[place] : starts[place + size - 1] + 1].tolist() for place in places.tolist()]
    written = [terms.forms[form] for form in max(spellings, key=spellings.count)]
    if terms.language == "sv" and written[-1].endswith("s") and written[-1][:-1] in terms.forms:
        written[-1] = written[-1][:-1]
    return _CLITICS.get(terms.language, _POSSESSIVE).sub("", "".join(written))
