import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

from skimlight.language.terms import unit_rows
from skimlight.rank.graph import CosineGraph
from skimlight.rank.greedy import greedily

counts = st.lists(st.lists(st.sampled_from([0, 0, 1, 2]), min_size=5, max_size=5), min_size=1, max_size=9)


def transitions(unit, kept):
    """The papers' matrix M, built in full."""
    links = (unit @ unit.T).toarray() * kept * (1 - np.eye(unit.shape[0]))
    return links / np.maximum(links.sum(axis=1, keepdims=True), 1e-12)


@pytest.mark.parametrize("links", ["all", "within", "across"])
@given(rows=counts)
def test_pagerank_solves_the_equation_of_the_full_graph(links, rows):
    unit, size = unit_rows(csr_array(np.array(rows, float))), len(rows)
    documents = np.arange(size) // 3
    same = documents[:, None] == documents
    walk = transitions(unit, {"all": True, "within": same, "across": ~same}[links])
    expected = np.linalg.solve(np.eye(size) - 0.85 * walk.T, np.ones(size))
    assert CosineGraph(unit, documents, links).pagerank() == pytest.approx(expected / expected.mean(), abs=1e-4)


def test_without_links_the_prior_decides():
    assert CosineGraph(csr_array(np.eye(2))).pagerank(np.array([1.0, 3.0])) == pytest.approx([0.5, 1.5])


@given(rows=counts)
def test_the_redundancy_step_is_the_papers(rows):
    unit = unit_rows(csr_array(np.array(rows, float)))
    walk, worth = transitions(unit, True), np.random.default_rng(0).random(len(rows))
    current, expected = worth.copy(), []
    for _ in rows:
        expected.append(best := current.argmax())
        current -= walk[:, best] * worth[best]
        current[best] = -np.inf
    assert list(CosineGraph(unit).without_repeats(worth)) == expected


def test_a_whole_book_is_ranked_in_few_rounds():
    scores, rounds = -np.arange(50_000.0), []
    assert list(greedily(scores, lambda picks: rounds.append(picks) or scores)) == list(range(50_000))
    assert len(rounds) < 200
