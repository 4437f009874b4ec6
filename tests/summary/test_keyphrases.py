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
    assert "有钱人" in phrases


def test_a_text_of_stop_words_has_none():
    assert keyphrases(text_of("It is what it is. So it was.")) == ()
