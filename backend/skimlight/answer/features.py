"""What the built-in ranker sees of each passage, and of a page as a whole, for one query."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from skimlight.answer.matching import CLEAR_MATCH, Matches
from skimlight.answer.passages import NONE, Kind, passages_of
from skimlight.answer.query import FIGURE_TYPES, NAME_TYPES, Query, question_types
from skimlight.language import Text
from skimlight.language.endings import FULL_STOPS, QUESTION_MARKS, last_mark
from skimlight.language.lazy import lazy
from skimlight.language.terms import Bools, Floats, Ints, Shape, common_words, fold, sums
from skimlight.models import Table, table_of

_ROLES = ("item", "quote", "standfirst", "byline", "code")
_SEARCHED_FOR_TYPE = 600  # characters of a passage


class Evidence:
    """One query, matched against one page's passages."""

    def __init__(self, text: Text, query: Query) -> None:
        self.text, self.query = text, query
        self.passages = passages_of(text)
        lines, *numbers = zip(*self.passages, strict=True)
        self.kinds, self._blocks, self.sentences, self._headings, self._labels = np.array(numbers, np.intp)
        self.matches = matches = Matches(list(lines), text.language, query)
        self.is_shown: Bools = (self.kinds != Kind.CONTEXT) & (matches.terms.sizes > 0)

        self.rarity = rarity_of(matches.likeness.sum(axis=1), len(lines))
        """For each of the query's words."""
        self.is_stop = np.array([hits.is_stop for hits in matches.hits.values()], np.bool_)
        common = common_words("en") | common_words(matches.terms.language)
        written = dict(zip(matches.spoken, query.words, strict=True))
        self.is_common = np.array([fold(written[key], matches.terms.language) in common for key in matches.hits], bool)
        self.in_title: Bools = matches.likeness[:, 0] >= CLEAR_MATCH

    @lazy
    def matching(self) -> Bools:
        """For each passage, whether it or what stands above it has a word of the query."""
        own = self.matches.matching
        return self.is_shown & (own | _at(own, self._headings) | _at(own, self._labels))

    @lazy
    def of_types(self) -> dict[str, Floats]:
        """For each type of answer that the query asks for, how often each passage has its wording."""
        lines = [line[:_SEARCHED_FOR_TYPE].lower() for line in self.matches.lines] if self.query.types else []
        return {kind.name: _counts(kind.answers, lines) for kind in self.query.types}

    @lazy
    def table(self) -> Table:
        """A row for each passage."""
        return table_of(len(self.passages), [*self._words(), *self._types(), *self._form()])

    def _words(self) -> Iterator[ArrayLike]:
        """How much of the query is in the passage, and how much more is around it."""
        own, related = self.matches.likeness, self.matches.related
        either = self._either
        telling = self.rarity * ~self.is_stop
        total = telling.sum() + 1
        for weights in (
            self.rarity * self.is_stop,
            telling * self.in_title,
            telling * ~self.in_title * self.is_common,
            telling * ~self.in_title * ~self.is_common,
        ):
            yield weights @ own / total
        weights = telling * np.where(self.in_title | self.is_common, 0.5, 1) / total
        held = weights @ own
        yield from (held / (held.max() + 0.05), held.max(), np.log1p(held * total), weights @ (own == 1))
        yield ~self.is_stop @ own / max(1, np.count_nonzero(~self.is_stop))
        yield weights * total / self.rarity * rarity_of(related.sum(axis=1), len(held)) @ (related * (1 - own)) / total
        yield weights * (own.max(axis=1) < CLEAR_MATCH) @ related

        places = np.arange(len(held))
        before, after = places - 1, np.append(places[1:], NONE)
        around = [
            _at(either, before),
            _at(either, np.maximum(before - 1, NONE)),
            _at(either, after),
            _at(either, self._headings),
            _at(either, self._labels),
            _at(either, self._headings[self._headings] * (self._headings != NONE) - (self._headings == NONE)),
            _most_in_group(either, self._blocks),
            _most_in_group(either, self._headings),
        ]
        yield from (weights @ (near * (1 - either)) for near in around)
        yield weights @ self._above / (1 + places - np.maximum(self._headings, self._labels))
        yield weights @ around[0] * _at(self._is_question, before)
        with_context = weights @ self.in_context
        yield from (with_context, with_context / (with_context.max() + 0.05))
        yield self.pairs / total
        yield self._density

    @lazy
    def _either(self) -> Floats:
        return np.maximum(self.matches.likeness, self.matches.related / 2)

    @lazy
    def _above(self) -> Floats:
        return np.maximum(_at(self._either, self._headings), _at(self._either, self._labels))

    @lazy
    def in_context(self) -> Floats:
        """How far each passage has each word, counting its heading and the passage before it in part."""
        before = _at(self._either, np.arange(len(self.passages)) - 1)
        return np.maximum(self._either, np.maximum(0.8 * self._above, 0.4 * before))

    @lazy
    def pairs(self) -> Floats:
        """Credit for words that stand side by side, as they do in the query."""
        hits, terms = self.matches.hits, self.matches.terms
        scores = np.zeros(len(self.passages))
        for first, second in dict.fromkeys(pairwise(self.matches.spoken)):
            if (
                len(hits[first].places)
                and len(hits[second].places)
                and not (hits[first].is_stop and hits[second].is_stop)
            ):
                follows = np.zeros(len(terms.word_rows) + 1, np.bool_)
                follows[hits[first].places + 1] = True
                rows = np.unique(terms.word_rows[hits[second].places[follows[hits[second].places]]])
                scores[rows] += rarity_of(len(rows), len(scores))
        return scores

    @property
    def _density(self) -> Floats:
        terms = self.matches.terms
        return sums(terms.word_rows, self.matches.marked, len(terms.sizes)) / (terms.sizes + 2)

    def _types(self) -> Iterator[ArrayLike]:
        """Whether the passage has the look of the answer that is asked for."""
        found = {name: np.minimum(counts, 2) ** 0.5 for name, counts in self.of_types.items()}
        yield from (found.get(kind.name, 0) for kind in question_types())
        rare = [(shown > 0) * rarity_of(np.count_nonzero(shown), len(shown)) for shown in found.values()]
        overall = np.sum([np.zeros(len(self.passages)), *rare], axis=0)
        yield from (overall, np.maximum(_at(overall, self._headings), _at(overall, self._labels)))

        terms = self.matches.terms
        shapes = terms.token_shapes[terms.word_tokens]
        is_new = ~self.matches.marked & ~np.isin(terms.word_terms, terms.word_terms[: terms.sizes[0]])
        is_inside = np.diff(terms.word_rows, prepend=-1) == 0
        figures, names = (
            np.log1p(np.bincount(terms.word_rows[is_new & is_such], minlength=len(overall)).clip(0, 3))
            for is_such in (shapes == Shape.DIGIT, (shapes == Shape.CAPITAL) & is_inside)
        )
        asks_figure = not found.keys().isdisjoint(FIGURE_TYPES)
        asks_name = not found.keys().isdisjoint(NAME_TYPES)
        yield from (figures, names, figures * asks_figure, names * asks_name, asks_figure, asks_name)

    def _form(self) -> Iterator[ArrayLike]:
        """What the passage is and where it stands, whatever the query."""
        terms, places = self.matches.terms, np.arange(len(self.passages))
        yield from (self.kinds == kind for kind in (Kind.HEADING, Kind.ROW, Kind.FACT, Kind.ASIDE))
        blocks = self.text.page.blocks
        facts = [
            (_ROLES.index(b.role) if b.role in _ROLES else NONE, b.link_share, b.doubt, bool(b.post)) for b in blocks
        ]
        roles, *others = np.array([*facts, (NONE, 0, 0, 0)])[self._blocks].T
        yield from (*(roles == role for role in range(len(_ROLES))), *others)
        yield from (np.log1p(terms.sizes.clip(0, 60)), terms.sizes < 5, self._is_question)
        yield from (np.isin(self._last_marks, marks) for marks in (list(FULL_STOPS), [":", "："]))
        yield from (places / len(places), 1 / np.sqrt(1 + places), np.diff(self._blocks, prepend=NONE) != 0)
        yield from (1 / (1 + places - self._headings), self._labels != NONE)

        cells, sizes = terms.cells, np.diff(terms.cells.starts) + 1
        in_title = np.isin(cells.terms, cells.terms[: cells.starts[1]])
        for values in (in_title, np.log(terms.row_frequency[cells.terms]) / np.log(len(places) + 1)):
            yield sums(cells.rows, values, len(places)) / sizes

    @lazy
    def _last_marks(self) -> list[str]:
        return list(map(last_mark, self.matches.lines))

    @lazy
    def _is_question(self) -> Bools:
        return np.fromiter(map(QUESTION_MARKS.__contains__, self._last_marks), np.bool_)


def rarity_of(holders: ArrayLike, rows: int) -> Floats:
    """BM25's inverse document frequency."""
    rarity: Floats = np.log1p((rows - np.asarray(holders) + 0.5) / (np.asarray(holders) + 0.5))
    return rarity


def _at(values: Floats, places: Ints) -> Floats:
    """The columns at these places, and zeros for NONE."""
    return values[..., places] * (places != NONE)


def _most_in_group(values: Floats, groups: Ints) -> Floats:
    """For each column, the highest values among its neighbours of the same group."""
    is_first = np.diff(groups, prepend=NONE - 1) != 0
    return np.maximum.reduceat(values, np.flatnonzero(is_first), axis=1)[:, np.cumsum(is_first) - 1]


def _counts(pattern: re.Pattern[str], lines: list[str]) -> Floats:
    return np.fromiter((len(pattern.findall(line)) for line in lines), np.float64)
