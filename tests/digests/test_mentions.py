import pytest

from skimlight.digests.collection import Collection
from skimlight.digests.mentions import mentions
from skimlight.digests.records import Source
from skimlight.document import Block, Page
from skimlight.language import analyse
from skimlight.read.blocks import pack
from skimlight.summary.outline import Item
from tests.digests.results import digest


def page_of(names):
    about = "We paddled the {0} for a week on the lake, and found that the {0} keeps its line in a stiff wind."
    blocks = tuple(
        block for name in names for block in (Block(name, "heading", 2), Block(about.format(name.lstrip("12345. "))))
    )
    return Page(blocks, "The 5 best kayaks", "https://paddle.example/", format="html")


def named(*outlines):
    sources = [Source(str(number), analyse(page_of(names), "en"), "article") for number, names in enumerate(outlines)]
    items = ([Item(2 * place, name) for place, name in enumerate(names)] for names in outlines)
    return mentions(Collection(sources, "best kayak"), dict(enumerate(items)))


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
    lines = ["Best overall: {0}", "Best budget: {0} Lite", "Best value: {0}", *["Myth: {0} sinks"] * 3]
    assert named([line.format("Puffin") for line in lines], [line.format("Skerry") for line in lines]) == ()


def test_a_digest_of_lists_names_what_they_share_and_links_to_each_place():
    lists = ["Heron 12, Otter, Puffin, Auk Sport, Tern", "Skerry Duo, Gannet, Heron 12, Petrel, Fulmar"]
    pages = [page_of([f"{n}. {name}" for n, name in enumerate(names.split(", "), 1)]) for names in lists]
    documents = [{"blocks": pack(page)} for page in pages]
    [heron] = digest(documents, query="best kayak").mentions
    assert (heron.text, heron.documents) == ("Heron 12", ("0", "1"))
    assert all("Heron" in place.link.partition(":~:text=")[2] for place in heron.places)
