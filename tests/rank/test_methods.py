"""Each classic method on an example worked out from its definition, and what all methods promise."""

import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from threadpoolctl import threadpool_limits

from skimlight.document import Block, Page
from skimlight.errors import InvalidRequestError
from skimlight.language import Text
from skimlight.rank import METHODS, available_methods, entities, luhn, ranker
from skimlight.rank.protocol import Goal

NOUNS = ["otter", "heron", "badger", "falcon", "walrus", "lizard", "salmon", "beaver"]


def text_of(*sentences, language="en"):
    return Text(Page(tuple(map(Block, sentences))), language, list(sentences), np.arange(len(sentences)))


def order(method, *sentences, wanted=2, language="en"):
    return list(ranker(method)(text_of(*sentences, language=language), Goal(wanted)))


def many_sentences(count):
    drawn = np.random.default_rng(0).zipf(1.3, (count, 8)) % 500
    return [" ".join(f"{NOUNS[number % 8]}{number}" for number in row) for row in drawn]


def test_lead_keeps_page_order():
    assert order("lead", "otter", "heron heron", "badger") == [0, 1, 2]


def test_luhn_scores_the_densest_run():
    # Only "otter" and "heron" repeat. A gap of four words is inside a run, and one of five ends it.
    sentences = ["otter of the of the heron", "otter of the of the of heron", "otter heron and otter", "badger"]
    assert luhn.scores(text_of(*sentences).terms) == pytest.approx([2**2 / 6, 1, 3**2 / 4, 0])
    assert order("luhn", *sentences) == [2, 1, 0, 3]


def test_luhn_passes_over_a_word_that_is_everywhere():
    sentences = [f"otter badger{number}" for number in range(12)]
    assert not luhn.scores(text_of(*sentences).terms).any()


def test_tfidf_sums_the_weights():
    # The weight of a term in one, two or three of the three sentences: 1.69, 1.29, 1. The sums: 2.29, 3.98, 4.39.
    assert order("tfidf", "otter heron", "otter heron badger", "otter the falcon walrus") == [2, 1, 0]


def test_relevance_strikes_the_terms_that_it_has_used():
    # The second sentence is the second most like the whole, but the first has said all of it.
    assert order("relevance", "otter heron badger", "otter heron", "falcon") == [0, 2, 1]


@pytest.mark.parametrize(("method", "best"), [("relevance", 0), ("relevance-inner", 1), ("relevance-jaccard", 2)])
def test_relevance_variants(method, best):
    # The whole is (5, 6, 6). Cosines: .95, .84, .92. Inner products: 28, 35, 34. Jaccard: .359, .438, .442.
    sentences = ["otter " * a + "heron " * b + "badger " * c for a, b, c in [(2, 1, 2), (1, 4, 1), (2, 1, 3)]]
    assert order(method, *sentences)[0] == best


def test_kmeans_takes_the_weightiest_of_each_cluster():
    rivers = ["otter heron", "otter heron beaver salmon", "otter heron beaver"]
    assert order("kmeans", *rivers, "falcon lizard", "falcon lizard lizard")[:2] == [1, 4]


def test_lexrank_takes_the_hub_and_then_lowers_its_neighbours():
    # A star scores 1.92 at its hub and 0.69 at each tip; a separate pair scores 1 each. Each pick sinks its links.
    star, pair = ["otter", "otter heron badger", "heron", "badger"], ["falcon lizard", "falcon walrus"]
    assert order("lexrank", *star, *pair) == [1, 4, 5, 0, 2, 3]


@pytest.mark.parametrize(
    ("sentence", "language", "expected"),
    [
        ("Maria Lopez sailed to Oslo in a boat.", "en", (4 + 2) / 8),
        ("She didn’t go, and they won't.", "en", 0),
        ("李明在上海看电影。", "zh", (3 + 2) / 5),
    ],
)
def test_entities_counts_nouns_and_names(sentence, language, expected):
    assert entities.score(sentence, language) == pytest.approx(expected)


def test_entities_ranks_by_density():
    assert order("entities", "他很快就走了。", "李明在上海看电影。", language="zh-Hans") == [1, 0]


def test_entities_names_its_languages():
    with pytest.raises(InvalidRequestError, match="English and Chinese"):
        order("entities", "Uttern simmar.", language="sv")


def test_a_method_without_its_extra_is_not_offered(monkeypatch):
    assert available_methods() == METHODS
    monkeypatch.setitem(sys.modules, "rjieba", None)
    assert set(METHODS) - set(available_methods()) == {"entities"}
    with pytest.raises(InvalidRequestError, match=r"install .*\[entities\]"):
        ranker("entities")


def test_an_unknown_method_lists_the_known():
    with pytest.raises(InvalidRequestError, match="lexrank"):
        ranker("graph")


@pytest.mark.parametrize("method", METHODS)
class TestEveryMethod:
    @pytest.mark.parametrize(
        "sentences",
        [
            ["An otter."],
            ["It is.", "So was it.", "And he?"],
            ["Otters swim."] * 5,
            ["...", "!?"],
            ["otter", "otter otter"],
        ],
        ids=["one", "stop words", "identical", "no words", "parallel"],
    )
    def test_degenerate_text(self, method, sentences):
        for wanted in range(1, len(sentences) + 1):
            assert sorted(order(method, *sentences, wanted=wanted)) == list(range(len(sentences)))

    @settings(max_examples=25)
    @given(st.lists(st.lists(st.sampled_from([*NOUNS, "the", "."]), min_size=1).map(" ".join), min_size=1), st.data())
    def test_gives_each_sentence_once(self, method, sentences, data):
        wanted = data.draw(st.integers(1, len(sentences)))
        assert sorted(order(method, *sentences, wanted=wanted)) == list(range(len(sentences)))

    @pytest.mark.parametrize("wanted", [5, 300])
    def test_a_long_text_ranks_the_same_on_any_number_of_threads(self, method, wanted):
        sentences, orders = many_sentences(600), []
        for threads in (1, 3):
            with threadpool_limits(threads):
                orders.append(order(method, *sentences, wanted=wanted))
        assert orders[0] == orders[1]
        assert sorted(orders[0]) == list(range(600))
