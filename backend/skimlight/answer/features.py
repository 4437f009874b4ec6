"""What the built-in ranker sees of each passage."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from skimlight.answer.evidence import Evidence, at, rarity_of
from skimlight.answer.matching import CLEAR_MATCH
from skimlight.answer.passages import NONE, Kind
from skimlight.answer.query import FIGURE_TYPES, NAME_TYPES, question_types
from skimlight.language.endings import FULL_STOPS, QUESTION_MARKS, last_mark
from skimlight.language.terms import Bools, Floats, Ints, Shape, Terms, sums
from skimlight.models import Table, table_of

_SPELLED = 160  # characters of the query
_ROLES = {role: number for number, role in enumerate(("item", "quote", "standfirst", "byline", "code"))}


def passage_table(evidence: Evidence) -> Table:
    """A row for each passage."""
    marks = list(map(last_mark, evidence.matches.lines))
    is_question, is_stopped, has_colon = (
        np.fromiter(map(group.__contains__, marks), np.bool_) for group in (QUESTION_MARKS, FULL_STOPS, {":", "："})
    )
    total = evidence.rarity @ ~evidence.is_stop + 1
    weights = evidence.rarity * ~evidence.is_stop * np.where(evidence.in_title | evidence.is_common, 0.5, 1) / total
    columns = [
        *_own_words(evidence, weights, total),
        *_bm25(evidence),
        *_names(evidence, weights, total),
        *_spelling(evidence),
        *_words_around(evidence, weights, is_question),
        *_answer_types(evidence),
        *_form(evidence),
        *(is_question, is_stopped, has_colon),
        *(evidence.terms.language == "en", np.log1p(len(evidence.query.words)), np.log(len(marks))),
    ]
    return table_of(len(marks), columns)


def _own_words(evidence: Evidence, weights: Floats, total: Floats) -> Iterator[ArrayLike]:
    """How much of the query is in the passage. `weights` are the words' shares of it, and `total` is its rarity."""
    own, related, terms = evidence.matches.likeness, evidence.matches.related, evidence.terms
    is_telling = ~evidence.is_stop
    is_new = is_telling & ~evidence.in_title
    for words in (~is_telling, is_telling & ~is_new, is_new & evidence.is_common, is_new & ~evidence.is_common):
        yield evidence.rarity * words @ own / total
    share = weights @ own
    yield from (share / (share.max() + 0.05), share.max(), np.log1p(share * total), weights @ (own == 1))
    yield is_telling @ own / (is_telling.sum() or 1)
    yield weights / evidence.rarity * rarity_of(related.sum(axis=1), len(share)) @ (related * (1 - own))
    yield weights * (own.max(axis=1) < CLEAR_MATCH) @ related
    yield evidence.pairs / total
    yield sums(terms.word_rows, evidence.matches.marked, len(share)) / (terms.sizes + 2)


def _bm25(evidence: Evidence) -> Iterator[ArrayLike]:
    """BM25 with some credit for the neighbours' words: hard to beat where a question keeps close to the text."""
    own, sizes, places = evidence.matches.likeness, evidence.terms.sizes, np.arange(len(evidence.passages))
    weights = evidence.rarity * np.where(evidence.is_stop, 0.3, np.where(evidence.in_title, 0.5, 1))
    near = 0.3 * at(own, places - 1) + 0.1 * at(own, np.append(places[1:], NONE))
    damping = 0.9 + 0.1 * sizes / max(sizes.mean(), 1)
    scores = weights @ own / damping + weights * ~evidence.is_stop @ ((1 - own) * near) + evidence.pairs / 4
    best = scores[evidence.is_shown].max(initial=0)
    yield from (scores / max(best, 3), np.maximum(scores - best, -8), scores >= best)


def _names(evidence: Evidence, weights: Floats, total: Floats) -> Iterator[ArrayLike]:
    """The query's names and figures, apart from its other words. A text names a thing once, and then says "it"."""
    own, is_name, places = evidence.matches.likeness, evidence.is_name, np.arange(len(evidence.passages))
    of_names, of_others = (evidence.rarity * ~evidence.is_stop * words / total for words in (is_name, ~is_name))
    last_seen = at(np.maximum.accumulate((own >= CLEAR_MATCH) * (places + 1), axis=1), places - 1)
    recency = (last_seen > 0) / (places + 1 - last_seen)
    share = of_others @ own
    yield from (of_names @ own, of_names @ np.maximum(own, recency), share, share / (share.max() + 0.05))
    yield from (weights @ (recency * (1 - own)), weights @ (recency * own), weights @ (own * (last_seen == 0)))


def _spelling(evidence: Evidence) -> Iterator[ArrayLike]:
    """How many of the query's runs of letters the passage has, wherever its words begin and end."""
    joint, size = ("", 2) if evidence.query.is_chinese else (" ", 4)
    query = joint.join(evidence.query.words).lower()[:_SPELLED]
    pieces = sorted({query[start : start + size] for start in range(len(query) - size + 1)})
    lines = [line.lower() for line in evidence.matches.lines]
    has_piece, whole = np.zeros((len(pieces), len(lines)), np.bool_), "\n".join(lines)
    for row, piece in enumerate(pieces):
        if piece in whole:
            has_piece[row] = [piece in line for line in lines]
    rarity = rarity_of(has_piece.sum(axis=1), len(lines))
    share = rarity @ has_piece / (rarity.sum() + 1)
    yield from (share, share / (share.max() + 0.02))


def _words_around(evidence: Evidence, weights: Floats, is_question: Bools) -> Iterator[ArrayLike]:
    """How much more of the query is near the passage."""
    held, headings, labels = evidence.held, evidence.headings, evidence.labels
    lacking, places = 1 - held, np.arange(len(headings))
    before, after = places - 1, np.append(places[1:], NONE)
    higher_headings = np.where(headings == NONE, NONE, headings[headings])
    for others in (before, np.maximum(places - 2, NONE), after, headings, labels, higher_headings):
        yield weights @ (at(held, others) * lacking)
    for groups in (evidence.blocks, headings):
        yield weights @ (_most_in_group(held, groups) * lacking)
    yield weights @ evidence.above(held) / (1 + places - np.maximum(headings, labels))
    yield at(weights @ held * is_question, before)
    in_context = weights @ evidence.in_context
    yield from (in_context, in_context / (in_context.max() + 0.05))


def _answer_types(evidence: Evidence) -> Iterator[ArrayLike]:
    """Whether the passage has the look of the answer that is asked for."""
    terms, count = evidence.terms, len(evidence.passages)
    found = {name: np.sqrt(np.minimum(counts, 2)) for name, counts in evidence.of_types.items()}
    yield from (found.get(kind.name, 0) for kind in question_types())
    overall = np.zeros(count)
    for values in found.values():
        overall += (values > 0) * rarity_of(np.count_nonzero(values), count)
    yield from (overall, evidence.above(overall))

    shapes = terms.token_shapes[terms.word_tokens]
    is_new = ~evidence.matches.marked & ~_in_title(terms)[terms.word_terms]
    is_inside = np.diff(terms.word_rows, prepend=-1) == 0
    for is_such, types in ((shapes == Shape.DIGIT, FIGURE_TYPES), ((shapes == Shape.CAPITAL) & is_inside, NAME_TYPES)):
        amount = np.log1p(np.minimum(np.bincount(terms.word_rows[is_new & is_such], minlength=count), 3))
        is_asked = not found.keys().isdisjoint(types)
        yield from (amount, is_asked, amount * is_asked)


def _form(evidence: Evidence) -> Iterator[ArrayLike]:
    """What the passage is and where it stands, whatever the query."""
    terms, places = evidence.terms, np.arange(len(evidence.passages))
    yield from (evidence.kinds == kind for kind in (Kind.HEADING, Kind.ROW, Kind.FACT, Kind.ASIDE))
    blocks = evidence.text.page.blocks
    of_blocks = [(_ROLES.get(block.role, NONE), block.link_share, block.doubt, bool(block.post)) for block in blocks]
    roles, *others = np.array([*of_blocks, (NONE, 0, 0, 0)])[evidence.blocks].T
    yield from (roles == number for number in _ROLES.values())
    yield from others
    yield from (np.log1p(np.minimum(terms.sizes, 60)), terms.sizes < 5)
    yield from (places / len(places), 1 / np.sqrt(1 + places), np.diff(evidence.blocks, prepend=NONE) != 0)
    yield from (1 / (1 + places - evidence.headings), evidence.labels != NONE)

    cells = terms.cells
    commonness = np.log(terms.row_frequency[cells.terms]) / np.log(len(places) + 1)
    for values in (_in_title(terms)[cells.terms], commonness):
        yield sums(cells.rows, values, len(places)) / (np.diff(cells.starts) + 1)


def _in_title(terms: Terms) -> Bools:
    """For each term. The title is the first passage."""
    return np.bincount(terms.word_terms[: terms.sizes[0]], minlength=len(terms.vocabulary)) > 0


def _most_in_group(values: Floats, groups: Ints) -> Floats:
    """For each column, the highest values among its neighbours of the same group."""
    is_first = np.diff(groups, prepend=NONE - 1) != 0
    return np.maximum.reduceat(values, np.flatnonzero(is_first), axis=1)[:, np.cumsum(is_first) - 1]
