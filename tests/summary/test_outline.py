"""A list or a how-to shows its own items, and they share the length with the sentences."""

import random

import pytest

from skimlight.document import Block, Card, Entry, Fact
from skimlight.language.terms import words
from skimlight.summary import summarize_text
from skimlight.summary.length import Amount
from skimlight.summary.outline import Item, outline_of
from skimlight.summary.outline.room import under_items
from tests.summary.texts import text_of

BOATS = ["Tern Tourer", "Otter Creek", "Heron Sprint", "Puffin Fold", "Marlin Tandem", "Grebe Angler"]
TRAITS = ["long crossings", "narrow rivers", "club races", "small flats", "family outings", "quiet fishing"]
NAMES = [f"{number}. {boat}" for number, boat in enumerate(BOATS, 1)]
INTRODUCTION = "We paddled twenty kayaks for a whole summer. These six are the best kayaks for a beginner to buy."


def praise(trait):
    return (
        f"Few hulls are better suited to {trait} than this one. The seat stayed comfortable through hours of {trait}. "
        f"Owners who bought it for {trait} report no leaks after several seasons of hard use."
    )


def best_kayaks(**facts):
    blocks = [INTRODUCTION]
    for name, trait in zip(NAMES, TRAITS, strict=True):
        blocks += [Block(name, "heading", 2, look=1), praise(trait)]
    blocks += [Block("Conclusion", "heading", 2, look=1), "Try a boat on the water before you pay for it."]
    return text_of(*blocks, title="The 6 best kayaks for beginners", url="https://example.test/best-kayaks", **facts)


def names(summary):
    return [entry.text for entry in summary.outline]


def test_a_list_names_its_items_each_with_a_link_and_not_its_conclusion():
    summary = summarize_text(best_kayaks())
    assert names(summary) == NAMES
    assert "Otter%20Creek" in summary.outline[1].link
    assert len(summary.sentences) == 3


def test_a_heading_that_only_says_more_of_the_one_above_is_no_item():
    blocks = [INTRODUCTION]
    for boat, trait in zip(BOATS, TRAITS, strict=True):
        blocks += [Block(boat, "heading", 3, look=1), Block(f"For {trait}", "heading", 3, look=1), praise(trait)]
    assert names(summarize_text(text_of(*blocks, title="The 6 best kayaks for beginners"))) == BOATS


@pytest.mark.parametrize(
    ("length", "shown"),
    [
        ("headline", False),
        ("very-brief", False),
        ("long", True),
        (Amount(sentences=2), False),
        (Amount(sentences=4), True),
        (Amount(words=25), False),
        (Amount(percent=50), True),
        (Amount(percent=100), False),
    ],
)
def test_it_comes_with_lengths_that_have_room_for_it_and_for_sentences(length, shown):
    summary = summarize_text(best_kayaks(), length)
    assert names(summary) == (NAMES if shown else [])
    assert summary.sentences


def test_it_counts_towards_a_length_in_words():
    summary = summarize_text(best_kayaks(), Amount(words=80))
    said = sum(len(words(line.text)) for line in (*summary.outline, *summary.sentences))
    assert summary.outline
    assert summary.size.words == said
    assert 65 <= said <= 92


def test_an_entry_is_named_by_its_bold_lead_which_no_sentence_repeats():
    tips = [f"Pack a kayak for {trait} with care." for trait in TRAITS]
    entries = [
        Block(f"{tip} {praise(trait)}", "item", bold=len(tip), number=number, look=1)
        for number, (tip, trait) in enumerate(zip(tips, TRAITS, strict=True), 1)
    ]
    summary = summarize_text(text_of(INTRODUCTION, *entries, title="6 tips for packing a kayak"), Amount(sentences=12))
    assert names(summary) == tips
    assert not {sentence.text for sentence in summary.sentences} & set(tips)


def test_a_sentence_under_an_item_shows_its_name():
    text = text_of(
        Block("1. Tern Tourer", "heading", 2),
        Block("Drawbacks", "heading", 3),
        "The hatch leaks in rough water.",
        Block("2. Otter Creek", "heading", 2),
        "The Otter Creek turns on the spot.",
        Block("Conclusion", "heading", 2),
        "Try a boat before you pay for it.",
    )
    outline = [Item(0, NAMES[0]), Item(3, NAMES[1])]
    headings = [sentence.heading for sentence in under_items(text, summarize_text(text).sentences, outline)]
    assert headings[0] == NAMES[0]
    assert headings[2] != NAMES[1]


@pytest.mark.parametrize(
    "facts", [{"kind": "thread"}, {"kind": "recipe", "card": Card("recipe", (Fact("steps", "Steps", ("Stir.",)),))}]
)
def test_a_thread_or_a_recipe_with_its_card_has_none(facts):
    assert summarize_text(best_kayaks(**facts)).outline == ()


def test_a_news_story_shows_no_section_headings():
    text = text_of(
        "The harbour council said on Monday that the ferry will stop in November, after a year of losses.",
        "The mayor told reporters that the decision was final. He said that the town had no money left for fuel.",
        Block("'A sad day'", "heading", 2, look=1),
        "Islanders said they were shocked. One of them told the council that she would have to move.",
        Block("Falling numbers", "heading", 2, look=1),
        "Passenger numbers fell by a third last year, according to the operator.",
        Block("What happens next?", "heading", 2, look=1),
        "The region is expected to discuss a subsidy in the spring, a spokesman said.",
        title="Council says island ferry will stop after losses",
        url="https://example.test/news/ferry",
    )
    assert outline_of(text) == []


@pytest.mark.parametrize(("price", "sentences"), [(None, 3), ("$900", 0)])
def test_a_listing_with_an_article_of_its_own_keeps_its_sentences_unless_it_is_a_shop(price, sentences):
    items = tuple(Entry(f"https://example.test/{number}", boat, "", price=price) for number, boat in enumerate(BOATS))
    prose = [praise(f"{trait} {season}") for trait in TRAITS for season in ("in spring", "in autumn")]
    summary = summarize_text(text_of(*prose, kind="listing", items=items))
    assert (summary.items, len(summary.sentences), summary.outline) == (items, sentences, ())


@pytest.mark.parametrize("seed", range(40))
def test_entries_are_the_pages_own_words_in_order_whatever_the_blocks(seed):
    rng = random.Random(seed)
    lines = [*NAMES, *map(praise, TRAITS), "7.", "...", "一、准备", "a | b", "x" * 400]
    blocks = []
    for line in rng.choices(lines, k=rng.randrange(1, 40)):
        role = rng.choice(["heading", "heading", "paragraph", "item", "table"])
        blocks.append(Block(line, role, rng.choice([2, 3]) * (role == "heading"), bold=rng.choice([0, len(line) // 2])))
    text = text_of(INTRODUCTION, *blocks, title="The 6 best kayaks")
    outline = outline_of(text)
    assert outline == sorted(outline)
    assert all(name and name in text.page.blocks[block].text for block, name in outline)
    assert summarize_text(text).sentences


def test_a_sentence_under_an_item_and_its_subtitle_shows_the_items_name():
    text = text_of(Block(BOATS[0], "heading", 3), Block("By Skerry Works", "heading", 3), "The hatch leaks in a swell.")
    [sentence] = under_items(text, summarize_text(text).sentences, [Item(0, BOATS[0])])
    assert sentence.heading == BOATS[0]
