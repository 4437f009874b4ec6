import pytest

from skimlight.document import Block
from skimlight.rank.query import Focus
from skimlight.summary import summarize_text
from tests import samples
from tests.summary.articles import ARTICLES, article_text
from tests.summary.texts import said, text_of

TIDES = text_of(*samples.PARAGRAPHS, title=samples.TITLE)


def marked(text, query):
    [sentence] = summarize_text(text, "headline", query).sentences
    return [sentence.text[start:end] for start, end in sentence.marks]


@pytest.mark.parametrize(
    ("number", "query", "answer"),
    [
        (0, "Where do herons nest?", "two of the rafts"),
        (1, "How many false alarms?", "four"),
        (2, "När tar biljetterna slut?", "oktober"),
        (3, "Dari mana bibit dibeli?", "kelompok tani"),
        (4, "充电需要多久？", "八分钟"),
        (5, "ثبت نام کی آغاز میشود؟", "ماه آینده"),
    ],
)
def test_the_best_match_is_kept_even_where_it_leans(number, query, answer):
    assert answer in said(article_text(ARTICLES[number]), "headline", query)[0]


def test_other_forms_of_a_word_are_marked_and_stop_words_are_not():
    assert marked(TIDES, "the pilot reading") == ["Pilots", "read"]


def test_a_word_is_found_inside_a_compound():
    assert marked(text_of("Det regnar ute i dag. Regionen köper tolv sovvagnar.", language="sv"), "vagnar") == [
        "sovvagnar"
    ]


def test_the_characters_of_an_unknown_chinese_name_match_only_together():
    assert marked(text_of("白的船停在白洋淀的北边。", language="zh"), "白洋淀") == ["白洋淀"]
    assert not Focus(text_of("白的船停在湖的北边。", language="zh"), "白洋淀").found


def test_marks_count_code_points():
    assert marked(text_of("The 🌊 reached the old pier at noon."), "pier") == ["pier"]


def test_without_a_match_the_summary_is_the_usual_one_and_says_so():
    summary = summarize_text(TIDES, query="the zeppelin")
    assert [notice.code for notice in summary.notices] == ["no-match"]
    assert summary.sentences == summarize_text(TIDES).sentences


@pytest.mark.parametrize("query", ["?!", "(a+)*[", "\n", "x" * 10_000])
def test_a_query_is_only_text(query):
    assert len(Focus(TIDES, query).scores) == len(TIDES.sentences)
    assert len(said(TIDES, query=query)) == 3


@pytest.mark.parametrize(("written", "query"), [("1,200", "1200"), ("۱۲۰۰", "1200"), ("1200", "1,200"), ("3,5", "3.5")])
def test_a_number_matches_however_it_is_written(written, query):
    text = text_of("The ferry was built with 12 cabins and 35 seats.", f"It now burns {written} litres a week.")
    assert marked(text, query) == [written]


@pytest.mark.parametrize("name", ["C++", "C#"])
def test_signs_tell_names_apart(name):
    text = text_of("Vitamin C is sold on board.", "Tickets are booked in C# today.", "The radar runs on C++ code.")
    assert name in said(text, "headline", name.lower())[0]
    assert Focus(text, name).matches.sum() == 1


def test_a_heading_matches_for_its_section_and_is_shown():
    text = text_of(*samples.PARAGRAPHS, Block("Dogs", "heading", 2), "Pets on a lead travel free of charge.")
    summary = summarize_text(text, "headline", "dog")
    assert [(one.heading, one.text) for one in summary.sentences] == [("Dogs", "Pets on a lead travel free of charge.")]
    assert summary.notices == ()


@pytest.mark.parametrize(("language", "word", "query"), [("en", "café", "cafe"), ("fr", "marées", "marees")])
def test_accents_may_be_left_out(language, word, query):
    assert marked(text_of("Le port ferme demain.", f"Voici les {word} du port.", language=language), query) == [word]
