import string

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from skimlight.evaluation.rouge import rouge

NAMES = {"rouge-1": "rouge1", "rouge-2": "rouge2", "rouge-l": "rougeL"}
PACKAGE = RougeScorer(list(NAMES.values()))
WORDS = [
    "the",
    "The",
    "tide",
    "tides",
    "don't",
    "it’s",
    "U.S.",
    "3.5",
    "1,000",
    "well-known",
    "a_b",
    "—",
    "rose.",
    "\n",
]
english = st.lists(st.sampled_from(WORDS), max_size=90).map(" ".join) | st.text(string.printable)


@given(summary=english, references=st.lists(english, min_size=1, max_size=3))
@example("The ferry doesn't sail on Mondays.", ["On Mondays, the ferry stays in port.", "No ferry sails."])
def test_english_agrees_with_the_rouge_score_package(summary, references):
    each = [PACKAGE.score(reference, summary) for reference in references]
    mean, best = rouge(summary, references), rouge(summary, references, over="best")
    for ours, theirs in NAMES.items():
        assert mean[ours] == pytest.approx([sum(s[theirs][part] for s in each) / len(each) for part in range(3)])
        assert best[ours].f == pytest.approx(PACKAGE.score_multi(references, summary)[theirs].fmeasure)


@pytest.mark.parametrize(
    ("language", "summary", "reference", "precision", "recall"),
    [
        ("zh", "我爱北京。", "他在北京住。", 2 / 4, 2 / 5),
        ("ja", "猫がいる", "犬がいる", 3 / 4, 3 / 4),
        ("th", "แมวกินปลา", "หมากินข้าว", 1 / 3, 1 / 3),
        ("hi", "बिल्ली दूध पीती है।", "बिल्ली सोती है।", 2 / 4, 2 / 3),
        ("fa", "كتاب خوب", "کتاب تازه است", 1 / 2, 1 / 3),
        ("ru", "Кошка спит", "кошка ест", 1 / 2, 1 / 2),
        ("sv", "Ön är liten", "ön är stor", 2 / 3, 2 / 3),
    ],
)
def test_other_scripts(language, summary, reference, precision, recall):
    assert rouge(summary, [reference], language)["rouge-1"][:2] == pytest.approx((precision, recall))
