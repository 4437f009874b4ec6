import pytest

from skimlight.digests.collection import Collection
from skimlight.digests.mentions import mentions
from skimlight.digests.records import Source
from skimlight.document import Document, Sentence
from skimlight.jobs import text_of


def named(*outlines):
    text = text_of(Document(title="Best kayaks", text="These are the kayaks that we liked.", language="en"))
    collection = Collection([Source(str(number), text, "article") for number in range(len(outlines))], "best kayak")
    lines = ([Sentence(line, 0, None) for line in outline] for outline in outlines)
    return mentions(collection, dict(enumerate(lines)))


def test_a_name_is_matched_across_numbering_taglines_and_spelling():
    heron, skerry = named(
        ["1. Skerry Duo – two seats, little weight", "2. Heron 12 (our pick)", "3. Auk Sport"],
        ["Best overall: Heron-12", "Best budget: Puffin", "Best tandem: SkerryDuo"],
        ["#1 HERON12 Kayak", "#2 Tern Light"],
        ["Heron 12: Best for lakes", "Skérry Duo"],
    )
    assert (heron.text, heron.documents) == ("Heron 12", ("0", "1", "2", "3"))
    assert [(place.document, place.text) for place in heron.places[:2]] == [
        ("0", "2. Heron 12 (our pick)"),
        ("1", "Best overall: Heron-12"),
    ]
    assert skerry.documents == ("0", "1", "3")


@pytest.mark.parametrize("other", ["Heron 14", "Heron 12 Pro", "Heron", "Otter 12", "Heron 120"])
def test_another_model_is_another_thing(other):
    assert named(["Heron 12"], [other]) == ()


def test_a_page_counts_once_and_a_shared_tagline_is_no_thing():
    first, second = (["Best overall: {0}", "Best budget: {0} Lite", "Best value: {0}"] for _ in range(2))
    assert named([line.format("Puffin") for line in first], [line.format("Skerry") for line in second]) == ()
