"""Each measure on an example worked out from its definition."""

from math import log, log2, sqrt

import numpy as np
import pytest
from scipy.stats import bootstrap

from skimlight.document import Block, Page
from skimlight.evaluation.bootstrap import estimates
from skimlight.evaluation.content import Content
from skimlight.evaluation.corpus import Vote
from skimlight.evaluation.many import cluster_scores
from skimlight.evaluation.votes import Votes
from skimlight.language import analyse

ANIMALS = ["Otters swim.", "Herons wade.", "Badgers dig.", "Falcons dive."]


def content(sentences, references=(), over="mean"):
    return Content(analyse(Page(tuple(map(Block, sentences))), "en"), references, over)


def votes(sentences, scores):
    return Votes(list(map(Vote, sentences, scores, strict=False)), "en")


def test_compression_and_retention():
    rare, common = 1 + log(3 / 2), 1
    kept = content(["Otters swim.", "The otters eat fish."]).kept(["Otters swim."])
    assert kept == pytest.approx({"compression": 2 / 6, "retention": (2 * common + rare) / (2 * common + 3 * rare)})


@pytest.mark.parametrize(("over", "expected"), [("mean", (1 + 1 / 2) / 2), ("best", 1)])
def test_cosine_counts_stems_without_stop_words(over, expected):
    likeness = content(ANIMALS, ["The otter was swimming.", "Otters sleep."], over).likeness(ANIMALS[:1])
    assert likeness == pytest.approx({"cosine-source": 2 / sqrt(2 * 8), "cosine-reference": expected})


def test_words_that_occur_together_meet_in_the_latent_space():
    measured = content(ANIMALS, ["swim"])
    assert measured.likeness(["otters"])["cosine-reference"] == 0
    assert measured.latent_likeness(["otters"]) == pytest.approx({"lsa-reference": 1, "lsa-source": 1 / 2})


def test_a_sentence_dangles_without_the_one_before_it():
    source = ["Otters swim.", "But otters sleep.", "Herons wade."]
    whole = content(source).flow(source)
    assert whole == pytest.approx(
        {"coherence": 1 / 4, "source-coherence": 1 / 4, "dangling": 0, "source-dangling": 1 / 3}
    )
    assert content(source).flow(source[1:])["dangling"] == 1 / 2


def test_precision_recall_and_utility():
    found = votes(ANIMALS, [1, 0.6, 0.5, 0.2]).agreement([ANIMALS[0], ANIMALS[3]])
    assert found == pytest.approx(
        {"sentence-precision": 1 / 2, "sentence-recall": 1 / 3, "sentence-f": 2 / 5, "relative-utility": 1.2 / 1.6}
    )


def test_a_repeat_earns_no_utility():
    sentences = ["Otters swim.", "The otter swims.", "Herons wade."]
    assert votes(sentences, [1, 1, 0.5]).agreement(sentences[:2])["relative-utility"] == pytest.approx(1 / 1.5)


def test_sentences_meet_however_they_were_split():
    people = votes(["Otters swim. Herons wade.", "Badgers", "dig ."], [0, 1, 1])
    assert people.agreement(["Badgers dig."])["sentence-f"] == 1
    assert people.agreement(["Herons wade."])["sentence-f"] == 0
    assert set(people.agreement(["Wholly other words."]).values()) == {0}


def test_rank_correlation():
    people = votes(ANIMALS, [1, 0.6, 0.5, 0.2])
    assert people.correlation(ANIMALS, [0, 2, 1, 3]) == pytest.approx({"spearman": 1 - 12 / 60, "kendall": 4 / 6})
    assert votes(ANIMALS, [1] * 4).correlation(ANIMALS, range(4)) == {}


def test_cluster_measures():
    mixed = -(2 / 3 * log2(2 / 3) + 1 / 3 * log2(1 / 3))
    assert cluster_scores(list("aabb"), [0, 0, 0, None]) == pytest.approx(
        {"adjusted-rand": 0, "cluster-f": (4 / 5 + 2 / 3) / 2, "entropy": 3 / 4 * mixed, "unplaced": 1 / 4}
    )
    assert cluster_scores(list("aabb"), [1, 1, 0, 0]) == {
        "adjusted-rand": 1,
        "cluster-f": 1,
        "entropy": 0,
        "unplaced": 0,
    }


def test_intervals_agree_with_scipy():
    values = np.random.default_rng(1).random(80)
    found = estimates([[{"score": value}] for value in values], ["score"])["score"]
    expected = bootstrap([values], np.mean, method="percentile", rng=0).confidence_interval
    assert (found.mean, found.low, found.high) == pytest.approx((values.mean(), *expected), abs=0.006)


def test_the_trials_of_one_record_are_drawn_together():
    found = estimates([[{"score": 1.0}] * 30, [{"score": 0.0}] * 10], ["score"])["score"]
    assert (found.mean, found.low, found.high) == (0.75, 0, 1)
