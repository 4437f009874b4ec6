"""Threads, listings, documentation and long pages each have their own shape of summary."""

import pytest

from skimlight.answer.summary import summarize_for
from skimlight.document import Block, Entry
from skimlight.summary import summarize_text
from skimlight.summary.length import Amount
from tests.summary.texts import said, text_of

QUESTION = "Why does my sourdough loaf stay flat and dense after a long proof?"
POSTS = [
    ("asker", f"I started baking last winter with a rye starter. {QUESTION} Thanks in advance for reading all this."),
    ("greeter", "Welcome to the forum, and good luck with the sourdough loaf!"),
    (
        "miller",
        "A flat, dense loaf usually means a weak starter. Feed the starter twice a day until it doubles in four hours.",
    ),
    ("echo", "A flat, dense loaf usually means a weak starter."),
    ("baker", "A long proof in a warm kitchen breaks down the gluten, so move the dough to the fridge overnight."),
    ("asker", "I baked another sourdough loaf with the rye starter this morning."),
]


def thread(posts):
    blocks = [Block(words, post=number, author=author) for number, (author, words) in enumerate(posts)]
    return text_of(*blocks, kind="thread", title="Flat sourdough loaf")


@pytest.mark.parametrize("above", [[], [(None, "Log in to post in the forums.")]])
def test_a_thread_gives_the_question_then_the_answer_without_small_talk_or_quotes(above):
    sentences = summarize_text(thread(above + POSTS)).sentences
    assert sentences[0].text == QUESTION
    authors = [sentence.author for sentence in sentences]
    assert authors[:2] == ["asker", "miller"]
    assert not {"greeter", "echo"} & set(authors)


def test_a_notice_under_an_authors_name_is_no_question():
    notice = ("asker", "This site may earn a commission from affiliate links.")
    assert notice[1] not in said(thread([notice, *POSTS[1:]]))


def test_a_question_without_answers_is_summarized_alone():
    assert said(thread(POSTS[:1]), "headline") == [QUESTION]


ITEMS = tuple(
    Entry(f"https://example.test/{number}", f"Notice {number} on the {'ferry' if number % 20 == 19 else 'tram'}", "")
    for number in range(40)
)
LISTING = text_of("Notices from the harbour office appear here every week.", kind="listing", items=ITEMS)


@pytest.mark.parametrize(
    ("length", "count"), [("headline", 3), ("brief", 15), (Amount(sentences=4), 4), (Amount(percent=100), 40)]
)
def test_a_listing_gives_its_first_items_and_no_story(length, count):
    summary = summarize_text(LISTING, length)
    assert (summary.items, summary.sentences) == (ITEMS[:count], ())


def test_a_query_picks_a_listings_items_or_says_that_none_match():
    assert summarize_for(LISTING, "ferries").items == (ITEMS[19], ITEMS[39])
    unmatched = summarize_for(LISTING, "zeppelin")
    assert (unmatched.items, [notice.code for notice in unmatched.notices]) == (ITEMS[:15], ["no-match"])


SECTIONS = {
    "Queues": "A queue holds jobs until a worker is free. Each queue has a name and a size limit. "
    "Jobs leave a queue in the order of their priority. A full queue refuses new jobs at once.",
    "Retries": "A failed job is retried up to five times with a growing delay. The delay doubles after every attempt.",
    "Storage": "Results are kept in the folder that os.path.join builds since v3.1. Old files vanish weekly.",
    "References": "The design of job queues and workers is treated in a book on job queues and workers.",
}
MANUAL = [
    "Spool is a library that runs background jobs from queues on a pool of workers.",
    Block("spool.run(jobs, queues, workers). It runs the jobs.", "code"),
    *(block for heading, body in SECTIONS.items() for block in (Block(heading, "heading", 2), body)),
]


def test_a_long_summary_covers_the_sections_under_their_headings_but_not_the_back_matter():
    sentences = summarize_text(text_of(*MANUAL, kind="documentation", title="Spool"), "long").sentences
    assert [sentence.heading for sentence in sentences if sentence.heading] == ["Queues", "Retries", "Storage"]
    assert not any("spool.run" in sentence.text for sentence in sentences)


def test_brief_documentation_starts_with_the_definition_and_spreads_over_sections():
    text = text_of(*MANUAL, kind="documentation", title="Spool")
    sentences = summarize_text(text).sentences
    assert sentences[0].text == MANUAL[0]
    assert len({text.block(sentence.index) for sentence in sentences}) == 3


@pytest.mark.parametrize("style", ["indicative", "informative"])
def test_a_finding_beats_an_announcement(style):
    about = "This report examines how street trees affect summer heat in the city."
    finding = "The results show that street trees reduced summer heat by 3 degrees in 12 districts."
    text = text_of(
        about,
        "Volunteers carried thermometers along each street at noon. The routes were drawn by lot.",
        f"Street trees were counted from aerial pictures of the city. {finding}",
        title="Street trees and summer heat",
    )
    assert said(text, "headline", style=style) == [finding]


def test_the_informative_style_prefers_figures_to_the_definition():
    definition = "A street tree is a tree that the city plants and tends along a public road."
    finding = "Shaded pavements were found to be 3 degrees cooler in 12 districts."
    text = text_of(
        definition, "Volunteers carried thermometers along each route at noon.", finding, title="Street tree"
    )
    assert (said(text, "headline"), said(text, "headline", style="informative")) == ([definition], [finding])


@pytest.mark.parametrize("label", [[Block("Abstract", "heading", 2), ""], ["SUMMARY: "]])
def test_a_labelled_abstract_is_the_introduction(label):
    abstract = f"{label[-1]}Ferries must carry a second radio from next year."
    text = text_of(
        "The maritime gazette prints notices on the rules for ferries and harbours.",
        *label[:-1],
        abstract,
        "The rules for ferries were last changed a decade ago. Harbours may comment on the notices until May.",
    )
    assert said(text, "headline") == [abstract]


def test_an_answer_that_is_mostly_code_is_given_by_the_sentence_that_presents_it():
    presenting = "Run this command to move the branch back one commit:"
    text = text_of(
        Block("How do I undo the last commit on my branch?", post=0, author="asker"),
        Block(presenting, post=1, author="first"),
        Block("git reset --soft HEAD~1", "code", post=1, author="first"),
        Block("A backup copy of the folder helps at times.", post=2, author="second"),
        Block("Editors often have a button for that purpose.", post=3, author="third"),
        kind="thread",
    )
    assert presenting in said(text)


@pytest.mark.parametrize("ending", ["", ";"])
def test_minutes_are_summarized_by_their_listed_decisions(ending):
    decisions = [
        f"Close the ferry from November to March to save fuel{ending}",
        f"Hire a water taxi for three days a week in place of the ferry{ending}",
        f"Ask the region for a subsidy for an electric ferry{ending}",
    ]
    items = (Block(decision, "item") for decision in decisions)
    text = text_of("Decisions:", *items, "The meeting ended at noon. Please bring your own cup next time.")
    assert len(set(said(text)) & set(decisions)) >= 2


def test_a_page_about_a_cost_gives_the_price():
    price = "Most households pay between $180 and $260 for one visit."
    text = text_of(
        "A clean chimney keeps a house safe through the winter. Soot builds up with every fire that is lit.",
        "A sweep brushes the flue from the roof and checks it for cracks. The work is done in an hour or two.",
        f"Tall flues take longer than short ones. {price}",
        "Spring is the quietest season for the trade. Ask the neighbours whom they would hire again.",
        title="How much does a chimney sweep cost?",
    )
    assert price in said(text)


def test_the_authors_own_verdict_is_in_a_brief_summary():
    verdict = "The bottom line is that they are worth having, with some caveats."
    boats = [f"A folding boat suits {use}, since folding boats pack small." for use in ("lakes", "canals", "flats")]
    text = text_of(
        *boats, "Prices start high and vary by maker. Repairs take a weekend.", verdict, title="Folding boats"
    )
    assert verdict in said(text)


def test_a_heading_that_only_replies_to_the_title_is_not_shown():
    blocks = [Block("Re: Slipping chain", "heading", 3), "A worn cassette is the usual cause of that noise."]
    assert [each.heading for each in summarize_text(text_of(*blocks, title="Slipping chain")).sentences] == [None]
