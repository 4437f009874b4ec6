"""Summaries for a query, by the built-in ranker."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skimlight.answer.ranking import rank_passages
from skimlight.answer.summary import summarize_for
from skimlight.document import Block, Card, Entry, Fact
from skimlight.errors import NothingToSummarizeError
from skimlight.read.tidy import tidy
from skimlight.summary import summarize_text
from skimlight.summary.length import Amount
from tests.answer.pages import FERRY, MUSEUM, best, codes, table
from tests.summary.articles import ARTICLES, article_text
from tests.summary.texts import text_of


@pytest.mark.parametrize(
    ("query", "heading", "answer"),
    [
        ("how long is the trip", None, "The crossing takes 45 minutes in calm weather."),
        ("how much is it for a cyclist", "Tickets › Passenger | Single | Return", "Cyclist | $15 | $26"),
        ("dog", "Dogs", "Pets on a lead travel on the lower deck."),
        ("what are the downsides", "Our view › Cons:", "Crowded on summer weekends"),
    ],
)
def test_the_answer_comes_with_what_it_is_of_and_a_link(query, heading, answer):
    found = best(FERRY, query)
    assert (found.heading, found.text) == (heading, answer)
    assert found.link.startswith("https://example.test/ferry#:~:text=")


def test_a_cards_fact_answers_and_is_linked_only_where_the_text_states_it():
    card = Card("product", (Fact("price", "Price", ("79 USD",)), Fact("brand", "Brand", ("Norrvik",))))
    text = text_of("This Norrvik shelf stands or lies.", "It has eight bays.", card=card, url="https://example.test/")
    found = best(text, "how much does it cost")
    assert (found.heading, found.text, found.link) == ("Price", "79 USD", None)
    assert best(text, "brand").link


def test_a_page_of_one_table_answers_what_it_can():
    text = text_of(*table("Port | Depth", "Norrvik | 9 m", "Skerry | 4 m"))
    assert best(text, "how deep is Skerry?").text == "Skerry | 4 m"
    with pytest.raises(NothingToSummarizeError):
        summarize_for(text, "zeppelin")


@pytest.mark.parametrize("ending", [", run these two commands:", ", use the flush option.", ", flush it. For example:"])
def test_an_answer_brings_the_code_that_it_introduces(ending):
    code = "spool --flush\nspool --status"
    text = text_of("Spool keeps a queue of jobs.", f"To empty the queue{ending}", Block(code, "code"))
    assert best(text, "how do I empty the queue?").code == code


def test_a_line_of_code_is_shown_once():
    text = text_of("Spool keeps a queue.", "To list all the waiting jobs, run this:", Block("spool --list", "code"))
    shown = [sentence.code or sentence.text for sentence in summarize_for(text, "how do I list jobs?").sentences]
    assert shown.count("spool --list") == 1


@pytest.mark.parametrize("query", ["granite", "what is built of granite?"])
def test_a_sentence_brings_the_one_that_it_leans_on_where_there_is_room(query):
    opening = "The island has three sights that are worth the crossing. The beach is covered in black sand."
    lighthouse, leaning = "The lighthouse dates from 1870.", "It is built of granite."
    text = text_of(opening, f"{lighthouse} {leaning}", "The chapel is built of driftwood.", title="Skerry")
    for count, expected in ((1, [leaning]), (2, [lighthouse, leaning])):
        assert [one.text for one in summarize_for(text, query, Amount(sentences=count)).sentences] == expected


def test_doubt_is_for_what_the_page_does_not_say():
    assert codes(FERRY, "how many engineers repair the ferry's turbines each winter?") == ["unsure"]
    assert codes(FERRY, "how many minutes does the crossing take?") == []


@pytest.mark.parametrize("query", ["the zeppelin", "?!", "(q+)*[", "x" * 10_000], ids=lambda query: query[:12])
def test_without_a_match_the_summary_is_the_usual_one_and_says_so(query):
    assert codes(FERRY, query) == ["no-match"]
    assert summarize_for(FERRY, query).sentences == summarize_text(FERRY).sentences


def test_a_keyword_puts_its_matches_first_and_fills_up_with_the_usual_summary():
    summary = summarize_for(FERRY, "deck", Amount(sentences=4))
    others = [sentence.text for sentence in summary.sentences if not sentence.marks]
    assert (len(others), summary.notices) == (2, ())
    assert set(others) <= {sentence.text for sentence in summarize_text(FERRY, Amount(sentences=4)).sentences}


def test_the_method_settles_which_of_a_keywords_sentences_is_best():
    text = text_of(*(f"Herons nest on raft {name} in the bay." for name in "BCDEFG"))
    assert best(text, "herons", method="lead").index == 0


def test_a_listing_gives_its_matching_items_for_a_keyword_and_its_text_for_a_question():
    items = tuple(Entry(None, title, "") for title in ("Sea kayaks", "River rafts", "Touring kayaks"))
    listing = text_of("All boats ship within 3 days.", "We are a family firm.", kind="listing", items=items)
    assert summarize_for(listing, "kayak").items == (items[0], items[2])
    assert (summarize_for(listing, "zeppelin").items, codes(listing, "zeppelin")) == (items, ["no-match"])
    assert "3 days" in best(listing, "how soon do they ship?").text


@pytest.mark.parametrize(("subject", "page", "answer"), [("ferry", 1, "45 minutes"), ("museum", 0, "two hours")])
def test_among_several_pages_the_subject_picks_the_page(subject, page, answer):
    texts = [MUSEUM, FERRY, article_text(ARTICLES[4]), text_of("Boats.")]
    ranking = rank_passages(texts, f"{subject} how long does it take")
    assert ranking.best[0].text == page
    assert answer in texts[page].sentences[ranking.best[0].sentence]
    assert sum(found.chance for found in ranking.best) <= 1.001


PROSE = [sentence for article in ARTICLES for sentence in article_text(article).sentences]
pieces = st.sampled_from(PROSE) | st.sampled_from(["|", "Cons:", "why?", "$4", "the of", "圖"]) | st.text(max_size=20)
lines = st.lists(pieces, min_size=1, max_size=4).map(" ".join).map(tidy).filter(bool)
roles = st.sampled_from(["paragraph", "paragraph", "item", "heading", "code", "table", "caption"])
texts = st.builds(
    lambda blocks, **facts: text_of(*blocks, url="https://example.test/", **facts),
    st.lists(st.builds(Block, lines, roles, bold=st.sampled_from([0, 5])), min_size=1, max_size=10),
    language=st.sampled_from(["en", "sv", "zh", "fa", "th", "und"]),
    format=st.sampled_from(["html", "text"]),
    title=st.sampled_from(["", "Floating wetlands"]),
).filter(lambda text: text.sentences)
lengths = (
    st.sampled_from(["headline", "brief", "long"])
    | st.builds(Amount, words=st.integers(1, 200))
    | st.builds(Amount, percent=st.floats(0.1, 100))
)


@given(texts, lines, lengths, st.sampled_from(["auto", "lead", "lexrank"]))
def test_each_passage_is_the_pages_own_once_and_in_page_order(text, query, length, method):
    summary = summarize_for(text, query, length, method)
    said, indices = ([getattr(sentence, name) for sentence in summary.sentences] for name in ("text", "index"))
    assert len(set(said)) == len(said) > 0
    assert indices == sorted(indices)
    assert sum(sentence.best for sentence in summary.sentences) == ("no-match" not in codes(text, query))
    for sentence in summary.sentences:
        assert any(sentence.text in block.text for block in text.page.blocks)
        assert sentence.link.startswith("https://example.test/#:~:text=")
        assert all(0 <= start < end <= len(sentence.text) for start, end in sentence.marks)


@given(st.integers(1, 8), st.sampled_from(["deck", "when was it built?", "how much for an adult"]))
def test_a_length_in_sentences_is_exact_and_keeps_the_best(count, query):
    assert len(summarize_for(FERRY, query, Amount(sentences=count)).sentences) == count
    if query != "deck":
        assert best(FERRY, query, Amount(sentences=count)) == best(FERRY, query, "headline")


@given(st.lists(texts, min_size=2, max_size=4), lines)
def test_any_texts_are_ranked_on_one_scale(several, query):
    ranking = rank_passages(several, query)
    chances = [found.chance for found in ranking.best]
    assert chances == pytest.approx(sorted(chances, reverse=True))


def test_a_sentence_is_not_repeated_with_another_hyphen():
    line = "The high-speed ferry leaves the harbour every hour."
    text = text_of(line, line.replace("-", "\N{NON-BREAKING HYPHEN}"), "Tickets for the ferry are sold on board.")
    assert (
        sum("speed" in sentence.text for sentence in summarize_for(text, "high-speed ferry", "very-brief").sentences)
        == 1
    )
