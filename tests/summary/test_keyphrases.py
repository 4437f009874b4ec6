import pytest

from skimlight.summary import summarize_text
from tests.summary.texts import text_of


def keyphrases(text):
    return summarize_text(text).keyphrases


def test_forms_of_one_phrase_count_once():
    text = text_of(
        "A sparse matrix is mostly zeros. Storage for a sparse matrix is small. One sparse matrix is enough.",
        "Sparse matrices are common. Solvers for sparse matrices are fast. Graphs are sparse matrices.",
    )
    assert sum("sparse" in phrase.lower() for phrase in keyphrases(text)) == 1


def test_actions_and_dates_are_no_topics():
    text = text_of(
        "On Monday the port will dredge sand from the shipping channel. Crews must dredge sand until Monday.",
        "The shipping channel is shut on Monday. Barges can dredge sand at night in the shipping channel.",
    )
    assert keyphrases(text)[0] == "shipping channel"
    assert not {"Monday", "dredge sand", "dredge"} & set(keyphrases(text))


def test_a_name_keeps_the_stop_word_that_starts_it():
    text = text_of("The bell of All Saints Church is cracked. Repairs at All Saints Church begin soon.")
    assert keyphrases(text)[0] == "All Saints Church"


def test_a_swedish_phrase_ends_in_no_genitive_or_cut_compound():
    text = text_of(
        "Nu får Norrviks barn- och ungdomsvård pengar. I fjol fick Norrviks barn- och ungdomsvård inget.",
        "Det gläder Norrviks invånare. Många flyttar till Norrvik.",
        language="sv",
    )
    assert not any(phrase.endswith(("barn", "Norrviks")) for phrase in keyphrases(text))
    assert "Norrvik" in " ".join(keyphrases(text))


def test_a_chinese_word_keeps_its_first_character():
    phrases = keyphrases(text_of("有钱人也要工作。很多有钱人喜欢旅行。有钱人的时间同样宝贵。", language="zh"))
    assert phrases[0].startswith("有钱人")
    assert not any(phrase.startswith("钱") or phrase.endswith("的") for phrase in phrases)


def test_a_text_of_stop_words_has_none():
    assert keyphrases(text_of("It is what it is. So it was.")) == ()


@pytest.mark.parametrize(
    ("language", "prose", "subject", "verb"),
    [
        (
            "en",
            "The tide gauge is old, adds Okafor. A new tide gauge costs little, adds Okafor. We trust the tide gauge.",
            "tide gauge",
            "adds",
        ),
        (
            "es",
            "Campo explica que la energía solar es barata. El precio de la energía solar baja cada año. "
            "Campo explica el plan del pueblo para la energía solar.",
            "energía solar",
            "explica",
        ),
        (
            "de",
            "Anwohner befürchten Lärm durch die Seilbahn. Die Seilbahn kommt im Mai. Anwohner befürchten auch Staus.",
            "Seilbahn",
            "befürchten",
        ),
    ],
)
def test_who_says_what_is_no_phrase(language, prose, subject, verb):
    phrases = keyphrases(text_of(prose, language=language))
    assert subject in phrases
    assert verb not in " ".join(phrases)


def test_a_french_phrase_drops_its_elided_article():
    prose = "On rénove l’aqueduc cet été. La ville tient à l’aqueduc. Les travaux de l’aqueduc dureront un an."
    assert "aqueduc" in keyphrases(text_of(prose, language="fr"))
