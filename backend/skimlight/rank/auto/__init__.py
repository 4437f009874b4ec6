"""The default method: models of what a person's summary would say, and of which sentences state the page's points."""

from collections.abc import Iterator

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import Floats
from skimlight.language.word_weights import Bags
from skimlight.models import Model, Table, load, table_of
from skimlight.rank.auto.findings import favouring_findings
from skimlight.rank.auto.labelled_parts import abstract_opening, is_back_matter, stated_verdict
from skimlight.rank.auto.page_features import page_columns
from skimlight.rank.auto.text_features import TextFeatures, log_ranks, share_of_best
from skimlight.rank.auto.variety import with_variety
from skimlight.rank.auto.wording import wording_of
from skimlight.rank.protocol import Goal

PAIR_WEIGHT = 1.5
"""What a shared pair of words adds to two texts' overlap, beside a shared word."""
SENTENCE_WORDS = 22
_OVERHEAD = 3
"""Words added to a sentence's size where its overlap is taken per word, so that scraps do not win."""
_MATCH_POWER = 0.2
_ABSTRACT_LEAD, _BACK_MATTER = 1.5, 0.05
_POINT_POWER_IN_WORDS = 0.1
"""A length in words asks for the most in each word, so there the overlap counts for more than the point."""


def rank(text: Text, goal: Goal) -> Iterator[int]:
    return with_variety(text, goal, scores(text, goal))


def scores(text: Text, goal: Goal) -> Floats:
    """How well each sentence would serve a summary of that length and style, from 0 to 1."""
    if not text.terms.sizes.any():
        return np.ones(len(text.sentences))
    table, overlap = expected_overlap(text, goal)
    points = expected_points(load("points"), point_features(text, table, overlap), wording_of(text.terms))
    found = overlap * points**_POINT_POWER_IN_WORDS if goal.words else points
    if goal.style == "informative":
        found = favouring_findings(text, found)
    elif (opening := abstract_opening(text)) is not None:
        found[opening] = _ABSTRACT_LEAD * found.max()
    if (verdict := stated_verdict(text)) is not None:
        found[verdict] = max(found[verdict], np.sort(found)[-2:].min())
    return share_of_best(np.where(is_back_matter(text), _BACK_MATTER * found, found))


def expected_overlap(text: Text, goal: Goal) -> tuple[Table, Floats]:
    """The sentences' text features, and how much of a person's summary each is expected to give for its size."""
    features = TextFeatures(text, goal.words or SENTENCE_WORDS * goal.sentences)
    terms = load("terms").chances(features.of_terms())
    pairs = load("pairs").chances(features.of_pairs(terms))
    table = features.of_sentences(terms, pairs)
    by_terms, by_pairs = features.overlap(terms, pairs)
    density = (by_terms + PAIR_WEIGHT * by_pairs) / (text.terms.sizes + _OVERHEAD)
    match = np.exp(_MATCH_POWER * load("sentences").scores(table))
    return table, density ** (1 - 2 * _MATCH_POWER) * match + 1e-6


def expected_points(model: Model, table: Table, wording: Bags) -> Floats:
    """For each sentence, the expected value of the best point that it states, up to a factor for the whole text."""
    return np.exp(model.scores(table) + wording.scores(model.arrays["words"]))


def point_features(text: Text, table: Table, overlap: Floats) -> Table:
    """All that the point model sees: the results of `expected_overlap`, and what the page adds."""
    columns = [np.log(overlap), share_of_best(overlap), log_ranks(overlap), *page_columns(text)]
    return np.hstack([table, table_of(len(table), columns)])
