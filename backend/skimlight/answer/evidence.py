"""One query, matched against one page's passages: all that the rankers' features are made from."""

from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from skimlight.answer.matching import CLEAR_MATCH, Matches
from skimlight.answer.passages import NONE, Kind, passages_of
from skimlight.answer.query import Query
from skimlight.language import Text
from skimlight.language.terms import Bools, Floats, Ints, common_words, fold

_SEARCHED_FOR_TYPE = 600  # characters of a passage


class Evidence:
    """A matrix has a row for each distinct word of the query, and a column for each passage."""

    def __init__(self, text: Text, query: Query) -> None:
        self.text, self.query = text, query
        self.passages = passages_of(text)
        lines, *numbers = zip(*self.passages, strict=True)
        self.kinds, self.blocks, self.sentences, self.headings, self.labels = np.array(numbers, np.intp)
        self.matches = matches = Matches(list(lines), text.language, query)
        self.terms = terms = matches.terms
        self.is_shown: Bools = (self.kinds != Kind.CONTEXT) & (terms.sizes > 0)

        # For each word of the query:
        self.rarity = rarity_of(matches.likeness.sum(axis=1), len(lines))
        self.is_stop = np.array([hits.is_stop for hits in matches.hits.values()], np.bool_)
        self.in_title: Bools = matches.likeness[:, 0] >= CLEAR_MATCH
        numbered = enumerate(zip(matches.keys, query.words, strict=True))
        names = {key for number, (key, word) in numbered if word[0].isdigit() or (number and word[0].isupper())}
        self.is_name = np.array([key in names for key in matches.hits], np.bool_)
        folded = {key: fold(word, terms.language) for key, word in zip(matches.keys, query.words, strict=True)}
        lists = (common_words("en"), common_words(terms.language))  # many ask in English of a page that is not
        self.is_common = np.array([any(folded[key] in common for common in lists) for key in matches.hits], np.bool_)

    @cached_property
    def matching(self) -> Bools:
        """For each passage, whether it or what stands above it has a word of the query."""
        return self.is_shown & (self.matches.matching | (self.above(self.matches.matching) > 0))

    @cached_property
    def of_types(self) -> dict[str, Ints]:
        """For each type of answer that the query asks for, how often each passage has its wording."""
        lines = [line[:_SEARCHED_FOR_TYPE].lower() for line in self.matches.lines] if self.query.types else []
        return {kind.name: np.array([len(kind.answers.findall(line)) for line in lines]) for kind in self.query.types}

    @cached_property
    def held(self) -> Floats:
        """The matrix of how far each passage has each word. A related word counts half."""
        return np.maximum(self.matches.likeness, self.matches.related / 2)

    @cached_property
    def in_context(self) -> Floats:
        """As `held`, and counting in part what stands above the passage and what comes before it."""
        before = at(self.held, np.arange(len(self.passages)) - 1)
        return np.maximum(self.held, np.maximum(0.8 * self.above(self.held), 0.4 * before))

    @cached_property
    def pairs(self) -> Floats:
        """For each passage, credit for words that stand side by side as they do in the query."""
        scores = np.zeros(len(self.passages))
        for keys in dict.fromkeys(pairwise(self.matches.keys)):
            first, second = (self.matches.hits[key] for key in keys)
            if len(first.places) and len(second.places) and not (first.is_stop and second.is_stop):
                follows = np.zeros(len(self.terms.word_rows) + 1, np.bool_)
                follows[first.places + 1] = True
                rows = np.unique(self.terms.word_rows[second.places[follows[second.places]]])
                scores[rows] += rarity_of(len(rows), len(scores))
        return scores

    def above(self, values: NDArray[Any]) -> Floats:
        """For each passage, the value of its heading or of its label, whichever is higher."""
        return np.maximum(at(values, self.headings), at(values, self.labels))


def at(values: NDArray[Any], places: Ints) -> Floats:
    """The columns at these places, and zeros for NONE."""
    found: Floats = values[..., places] * (places != NONE)
    return found


def rarity_of(holders: ArrayLike, rows: int) -> Floats:
    """BM25's inverse document frequency."""
    rarity: Floats = np.log((rows + 1) / (np.asarray(holders) + 0.5))
    return rarity
