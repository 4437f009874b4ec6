import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skimlight.language.terms import Terms, words
from skimlight.read.tidy import tidy


@pytest.mark.parametrize(
    ("language", "written", "sought"),
    [
        ("en", "Forecasting", "forecasts"),
        ("en", "ＨＡＲＢＯＵＲ", "harbour"),
        ("sv", "flickorna", "flickor"),
        ("id", "membaca", "dibaca"),
        ("fa", "كتاب", "کتاب"),
        ("tr", "İzmir", "izmir"),
        ("und", "Vatn", "vatn"),
    ],
)
def test_spellings_of_a_word_are_one_term(language, written, sought):
    assert Terms([written], language).lookup(sought).tolist() == [0]


def test_stop_words_count_as_words_but_fill_no_cell():
    terms = Terms(["The otter and the otter.", "It is."], "en")
    assert terms.sizes.tolist() == [5, 2]
    assert terms.counts.sum(axis=1).tolist() == [2, 0]


def test_an_acronym_is_no_stop_word():
    assert Terms(["US us"], "en").is_stop.tolist() == [False, True]


def test_chinese_is_cut_into_words():
    assert words("我们喜欢音乐。") == ["我们", "喜欢", "音乐"]


def test_a_rare_term_is_a_larger_share():
    terms = Terms(["otter heron", "otter", "heron badger", "otter"], "en")
    both, common, rare, _ = terms.share_held(terms.lookup("the otter and the heron"))
    assert both == pytest.approx(1)
    assert 0 < common < rare


@given(st.lists(st.text(max_size=40).map(tidy), max_size=6), st.sampled_from(["en", "zh", "fa", "und"]))
def test_rows_spell_their_texts_and_have_unit_length(texts, language):
    terms = Terms(texts, language)
    assert ["".join(terms.row_tokens(row)) for row in range(len(texts))] == texts
    assert terms.sizes.tolist() == [len(words(text)) for text in texts]
    assert set(np.round((terms.unit**2).sum(axis=1), 6).tolist()) <= {0, 1}
