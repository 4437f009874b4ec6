import subprocess
import sys

import pytest

from skimlight.digests.word_parts import parts_of
from tests.digests.results import BRIDGE, CARS, CATS, GUITARS, JAGUAR, ONE_SITE, TIDES, digest, groups, ids, snippets


@pytest.mark.parametrize("clustering", ["auto", "bisecting"])
def test_the_meanings_of_a_query_become_topics(clustering):
    assert groups(digest(JAGUAR, query="jaguar", clustering=clustering)) == {ids(CARS), ids(CATS), ids(GUITARS)}


def test_labels_are_phrases_of_their_topics_with_the_largest_first():
    labels = [topic.label for topic in digest(JAGUAR, query="jaguar").topics]
    assert labels == ["Luxury cars", "Big cat", "Offset guitar"]


def test_a_topic_is_summarized_from_its_own_documents():
    for topic in digest(JAGUAR, query="jaguar").topics:
        assert topic.summary
        assert {sentence.document for sentence in topic.summary} <= set(topic.documents)


@pytest.mark.parametrize("query", ["tides", "how do tides work", None])
def test_results_on_one_subject_have_no_topics(query):
    assert digest(TIDES, query=query).topics == ()


def test_a_result_like_no_other_is_in_no_topic():
    stray = snippets("stray", "Jaguar supercomputer: Physicists simulated supernovae on thousands of processors.")
    assert groups(digest(JAGUAR + stray, query="jaguar")) == {ids(CARS), ids(CATS), ids(GUITARS)}


def test_the_name_of_a_site_makes_no_topic():
    signed = {"url": "https://lore.example/", "title": "Jaguar - Lorebook, the open compendium anyone may amend"}
    documents = [{**document, **signed} if document["id"].endswith("0") else document for document in JAGUAR]
    assert groups(digest(documents, query="jaguar")) == {ids(CARS), ids(CATS), ids(GUITARS)}


def test_a_compound_meets_its_parts():
    lines = ["Damfotboll växer snabbt", "Fotboll lockar publik", "Rågbröd mättar länge", "Bröd bakas tidigt"]
    documents = [{"snippet": line, "language": "sv"} for line in lines]
    assert groups(digest(documents)) == {frozenset("01"), frozenset("23")}


def test_a_very_short_part_counts_only_beside_another():
    assert parts_of("bilverkstad", {"bil", "verkstad"}) == ["bil", "verkstad"]
    assert parts_of("bildning", {"bil"}) == []


def test_a_copy_is_folded_into_the_first_and_never_cited():
    copy = {"id": "copy", "title": "Reprinted", "text": BRIDGE[0]["text"] + " Share this."}
    made = digest([*BRIDGE, copy], length={"percent": 100})
    assert [result.duplicate_of for result in made.documents] == [None, None, None, "herald"]
    assert "copy" not in {sentence.document for sentence in made.overview}


def test_a_copy_is_listed_in_the_topic_of_its_original():
    made = digest([*JAGUAR, {**CATS[0], "id": "copy"}], query="jaguar")
    assert ids(CATS) | {"copy"} in groups(made)


def test_the_default_path_does_not_import_scikit_learn():
    script = (
        "import sys; from tests.digests.results import JAGUAR, digest;"
        "assert digest(JAGUAR, query='jaguar').topics and 'sklearn' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_language_is_no_topic():
    german = snippets(
        "de",
        "Gezeiten: Die Gezeiten entstehen durch die Anziehung des Mondes und der Sonne auf das Meer.",
        "Ebbe und Flut: Die Anziehung des Mondes hebt das Meer, und so entstehen die Gezeiten.",
        "Der Mond und das Meer: Auch die Sonne hat einen Anteil an der Flut und an den Gezeiten.",
    )
    assert digest(TIDES[:7] + german, query="tides").topics == ()


def test_a_label_of_one_word_brings_a_second():
    bread = ["Rye needs a sour starter", "The starter makes rye rise", "Feed the starter, then add rye"]
    boats = ["Oak suits a heavy keel", "The keel was cut from oak", "Bolt the keel, then oil the oak"]
    labels = [topic.label for topic in digest([{"snippet": line, "language": "en"} for line in bread + boats]).topics]
    assert [set(label.lower().split(", ")) for label in labels] == [{"rye", "starter"}, {"oak", "keel"}]


def test_pages_that_share_their_sites_snippet_are_no_copies_and_no_topic():
    made = digest([*ONE_SITE, *JAGUAR], query="jaguar")
    assert {result.duplicate_of for result in made.documents} == {None}
    assert groups(made) == {ids(CARS), ids(CATS), ids(GUITARS)}


LONE_MEANINGS = snippets(
    "lone",
    "Jaguar supercomputer: Physicists simulated supernovae on thousands of processors.",
    "Jaguar game console: A cartridge machine of 1993 that few households bought.",
    "Jaguar strike aircraft: Two countries built the jet together for low attack runs.",
    "Jaguar warriors: Aztec soldiers of high rank wore spotted pelts into battle.",
    "Jaguar (1979): A doorman in Manila is drawn into crime by his employer.",
)


def test_one_meaning_with_several_results_is_a_topic_among_lone_ones():
    assert [topic.label for topic in digest(LONE_MEANINGS + CATS, query="jaguar").topics] == ["Big cat"]


def test_words_about_the_page_make_no_label():
    documents = [
        {**cat, "title": "Article", "snippet": f"Hot post. {cat['snippet']} Reference to this article."} for cat in CATS
    ]
    assert "Big cat" in [topic.label for topic in digest(documents + CARS, query="jaguar").topics]
