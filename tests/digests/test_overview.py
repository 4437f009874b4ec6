from typing import get_args

import numpy as np
import pytest

from skimlight.digests.collection import Collection
from skimlight.digests.context import Context, in_context
from skimlight.digests.records import Source
from skimlight.document import Document
from skimlight.jobs import text_of
from skimlight.language.terms import words
from tests.digests.results import BRIDGE, FACT, JAGUAR, TIDES, digest, snippets


def overview(documents, **fields):
    return " ".join(sentence.text for sentence in digest(documents, **fields).overview)


def test_it_says_what_the_documents_agree_on_and_each_fact_once():
    said = overview(BRIDGE)
    assert [said.count(fact) for fact in (FACT, "four million", "free ferry")] == [1, 1, 1]


def test_it_bears_on_the_query():
    assert "ferry" in overview(BRIDGE, query="ferry", length="headline")
    assert FACT in overview(BRIDGE, length="headline")


def test_it_goes_by_topic_and_speaks_of_each():
    made = digest(JAGUAR, query="jaguar")
    assert [sentence.document.rstrip("0123") for sentence in made.overview] == ["car", "cat", "guitar"]


def test_each_sentence_opens_its_own_page():
    for sentence in digest(JAGUAR, query="jaguar", length="long").overview:
        assert sentence.link.startswith(f"https://{sentence.document}.example/#:~:text=")


def test_a_result_off_the_subject_is_left_out():
    stray = snippets("stray", "Cheap flights: Book airline tickets and hotel rooms at bargain prices.")
    assert "airline" not in overview(stray + TIDES, length={"percent": 100})


def test_of_two_equal_results_the_higher_is_cited():
    lines = ["Otters chase eels upstream every cold morning.", "Herons stalk frogs patiently every warm evening."]
    for order in (lines, lines[::-1]):
        assert overview([{"text": line} for line in order], length="headline") == order[0]


@pytest.mark.parametrize("budget", [30, 50, 80])
def test_a_length_in_words_is_met(budget):
    assert len(words(overview(TIDES, length={"words": budget}))) == pytest.approx(budget, rel=0.12)


def test_a_length_below_any_sentence_gives_one():
    assert len(digest(BRIDGE, length={"words": 1}).overview) == 1


@pytest.mark.parametrize("variant", get_args(Context))
def test_context_favours_what_other_documents_say_too(variant):
    collection = Collection([Source("", text_of(Document(**fields)), "article") for fields in BRIDGE])
    worth = in_context(collection, np.ones(len(collection.sizes)), [[0, 1, 2]], variant)
    ferry, choir = worth[collection.rows([1])][1:]
    assert (ferry > 1.01 * choir) == (variant in ("inter", "union", "uniform"))


SCRAPS = ["Cracks in the pier.", "But the council closed the old bridge.", "Repairs to the pier will cost..."]


@pytest.mark.parametrize("budget", range(16, 50, 3))
def test_no_scrap_fills_the_last_words(budget):
    documents = [{"text": f"{page['text']}\n\n{scrap}"} for page, scrap in zip(BRIDGE, SCRAPS, strict=True)]
    said = overview(documents, length={"words": budget})
    assert not [scrap for scrap in SCRAPS if scrap in said]


def test_it_keeps_to_the_language_of_most_results():
    german = {"snippet": "Gravity, Moon, Earth und Ocean sind die Wörter, mit denen man high water erklärt."}
    assert "Wörter" not in overview([{**german, "language": "de"}, *TIDES], length="long")


def test_it_is_of_the_few_documents_that_the_query_singles_out():
    cake = {"id": "cake", "text": "A good sponge cake needs fresh eggs and very fine flour from the mill."}
    assert {sentence.document for sentence in digest([*BRIDGE, cake], query="sponge cake").overview} == {"cake"}
