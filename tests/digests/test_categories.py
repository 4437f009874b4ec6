import pytest

from skimlight.errors import TooLargeError, UnreadableError
from tests.digests.results import CARS, CATS, GUITARS, TIDES, digest, snippets

MOTORING = {"name": "Motoring", "examples": CARS[:2]}
WILDLIFE = {"name": "Wildlife", "examples": CATS[:2]}


def filed(documents, *categories):
    return [result.category for result in digest(documents, categories=categories).documents]


def test_results_are_filed_by_likeness_or_not_at_all():
    documents = [CARS[2], CATS[2], GUITARS[0], TIDES[0]]
    expected = ["Motoring", "Wildlife", None, None]
    assert filed(documents, MOTORING, WILDLIFE) == expected
    assert [filed([document], MOTORING, WILDLIFE)[0] for document in documents] == expected


def test_one_category_of_one_example_is_enough():
    assert filed([CARS[3], TIDES[1]], {"name": "Motoring", "examples": CARS[2:3]}) == ["Motoring", None]


def test_results_that_are_only_like_each_other_stay_unfiled():
    assert set(filed(TIDES, MOTORING, WILDLIFE)) == {None}


def test_empty_examples_and_categories_teach_nothing():
    padded = {"name": "Motoring", "examples": [{"text": " "}, *CARS[:2]]}
    assert filed([CARS[2]], {"name": "New", "examples": []}, padded) == ["Motoring"]


def test_an_unreadable_example_is_named():
    with pytest.raises(UnreadableError, match="Example 1 of the category 'Art'"):
        filed(CARS, {"name": "Art", "examples": [{"data": b"\x89PNG\r\n\x1a\n\0", "content_type": "image/png"}]})


def test_too_many_examples_are_refused():
    with pytest.raises(TooLargeError):
        filed(CARS, {"name": "All", "examples": CARS * 501})


def test_names_that_differ_only_by_case_are_one_category():
    halves = [{"name": "Motoring", "examples": CARS[:1]}, {"name": "motoring", "examples": CARS[1:2]}]
    assert filed(CARS, *halves, WILDLIFE) == ["Motoring"] * 4


def test_stock_words_file_nothing():
    band, *strangers = snippets(
        "site",
        "Welcome to the official Heron website: This page has pictures and information on all albums of the rock band.",
        "Welcome to the Lenn Zoo: The official site has pictures, maps and information about the wildlife park.",
        "Acme Radio, official home page: Welcome! Find information and details of our products.",
    )
    assert filed(strangers, {"name": "Music", "examples": [band]}, WILDLIFE) == [None, None]


def test_an_example_is_filed_where_it_was_put():
    [bare] = snippets("bare", "Home: Welcome.")
    assert filed([bare], {"name": "Odd", "examples": [bare]}, MOTORING) == ["Odd"]
