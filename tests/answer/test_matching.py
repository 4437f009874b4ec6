"""Which words of a page match a query, and how they are marked."""

import pytest

from tests import samples
from tests.answer.pages import best, codes
from tests.summary.articles import ARTICLES, article_text
from tests.summary.texts import text_of

TIDES = text_of(*samples.PARAGRAPHS, title=samples.TITLE)


def marked(text, query):
    sentence = best(text, query)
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
def test_questions_are_answered_in_many_languages(number, query, answer):
    assert answer in best(article_text(ARTICLES[number]), query).text


def test_other_forms_of_a_word_are_marked_and_stop_words_are_not():
    assert marked(TIDES, "the pilot reading") == ["Pilots", "read"]


def test_a_word_is_found_inside_a_compound():
    assert marked(text_of("Det regnar ute i dag. Regionen köper tolv sovvagnar.", language="sv"), "vagnar") == [
        "sovvagnar"
    ]


def test_the_characters_of_an_unknown_chinese_name_match_only_together():
    assert marked(text_of("白的船停在白洋淀的北边。", language="zh"), "白洋淀") == ["白洋淀"]
    assert codes(text_of("白的船停在湖的北边。", language="zh"), "白洋淀") == ["no-match"]


def test_marks_count_code_points():
    assert marked(text_of("The 🌊 reached the old pier at noon."), "pier") == ["pier"]


@pytest.mark.parametrize(("written", "query"), [("1,200", "1200"), ("۱۲۰۰", "1200"), ("1200", "1,200"), ("3,5", "3.5")])
def test_a_number_matches_however_it_is_written(written, query):
    text = text_of("The ferry was built with 12 cabins and 35 seats.", f"It now burns {written} litres a week.")
    assert marked(text, query) == [written]


@pytest.mark.parametrize("name", ["C++", "C#"])
def test_signs_tell_names_apart(name):
    text = text_of("Vitamin C is sold on board.", "Tickets are booked in C# today.", "The radar runs on C++ code.")
    assert name in best(text, name.lower()).text


@pytest.mark.parametrize(("language", "word", "query"), [("en", "café", "cafe"), ("fr", "marées", "marees")])
def test_accents_may_be_left_out(language, word, query):
    assert marked(text_of("Le port ferme demain.", f"Voici les {word} du port.", language=language), query) == [word]


@pytest.mark.parametrize(("written", "query"), [("图书馆", "圖書館"), ("圖書館", "图书馆")])
def test_simplified_and_traditional_chinese_match(written, query):
    assert marked(text_of("港口每天早上都很忙。", f"新的{written}在山上。", language="zh"), query) == [written]


def test_stop_words_match_only_where_they_are_all_of_a_keyword():
    text = text_of("The ferry leaves at nine.", "It is $12 for adults.", "Let It Be plays on deck.")
    assert marked(text, "how much is it") == []
    assert marked(text, "it be") == ["It", "Be"]
