import tomllib
from importlib.resources import files
from typing import get_args

import pytest

from skimlight.language.cues import Cue, has_cue
from tests.summary.texts import text_of

FIRST = "The harbour closed for two days in March."


def passage(sentence):
    return text_of(FIRST, sentence).fitness.passage(1)


@pytest.mark.parametrize(
    "sentence",
    [
        "It is hard to moor a boat in a gale.",
        "This guide explains how to moor a boat.",
        "Heavy seas broke the outer pier.",
        '"The pier will hold," the harbour master said.',
    ],
)
def test_these_stand_alone(sentence):
    assert passage(sentence) == range(1, 2)


@pytest.mark.parametrize(
    "sentence",
    [
        "But the ferry kept to its timetable.",
        "It reopened after the storm had passed.",
        "Pilots therefore stayed at home that week.",
        '"The pier will hold," she said.',
    ],
)
def test_these_bring_the_sentence_before(sentence):
    assert passage(sentence) == range(2)


@pytest.mark.parametrize(
    "sentence",
    [
        "Photo: the outer pier after the storm.",
        "Sign up for news from the harbour office.",
        "By Pat Example and Sam Sample, Harbour Correspondents.",
        "This article was first published in the harbour newsletter.",
        "The outer pier after the storm, by Getty Images.",
        "Ten things to know about the outer pier",
        "harbourmaster · 2 days ago · read 140 times so far.",
        "The repairs will cost more than…",
        '"The pier will hold for many years.',
        "} if (open == 0) return false; else return true.",
    ],
)
def test_these_are_never_shown(sentence):
    assert passage(sentence) is None


def test_a_first_sentence_may_point_to_the_title():
    sentence = "These five knots will hold a boat in any wind."
    assert text_of(sentence).fitness.stands_alone(0)
    assert passage(sentence) == range(2)


def test_a_quotation_is_kept_whole():
    text = text_of('"The pier is old and tired. The town must build a new one," the mayor said.')
    assert text.fitness.passage(0) == range(len(text.sentences))


def test_a_sentence_that_only_reads_better_in_context_is_told_from_one_that_needs_it():
    fitness = text_of(FIRST, "The vessel was towed to the yard.").fitness
    assert (fitness.stands_alone(1), fitness.echoes(1), fitness.leans(1)) == (True, True, False)


def test_every_cue_is_known_and_none_matches_everything():
    for language, cues in tomllib.loads(files("skimlight.language").joinpath("cues.toml").read_text("utf-8")).items():
        assert set(cues) <= set(get_args(Cue))
        assert not any(has_cue("0", cue, language) for cue in cues)


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "The novel was first published in 1937 to wide acclaim."),
        ("en", "Getty Images agreed on Tuesday to buy a rival."),
        ("en", "Poor maintenance contributed to this disaster, the inquiry found."),
        ("en", "Economists see below-average growth in the ports next year."),
        ("en", "Ice crystals form below minus ten degrees."),
        ("en", "Written by a pilot in 1818, the book is still the best guide to the coast."),
        ("en", "The mayor said he would close the harbour in March."),
        ("en", "Roberts said he would close the harbour in March."),
        ("en", "So-called rogue waves are commoner than sailors thought."),
        ("id", "Iklan rokok dilarang di seluruh pelabuhan mulai Januari."),
        ("fa", "تبلیغات انتخاباتی نامزدها از امروز در بندر آغاز شد."),
        ("zh", "扫码支付已经覆盖港口九成以上的商户。"),
        ("zh", "也门港口周二恢复了货轮的装卸作业。"),
        ("zh", "纪录片在冰岛北部的一个渔港拍摄。"),
    ],
)
def test_a_word_of_the_cues_does_not_bar_a_sentence_that_is_about_it(language, sentence):
    assert text_of(sentence, language=language).fitness.stands_alone(0)


def test_a_name_that_looks_like_a_pronoun_may_open_the_page():
    text = text_of("Hans Exempel har utsetts till ny hamnchef.", language="sv", title="Hans Exempel blir hamnchef")
    assert text.fitness.stands_alone(0)


@pytest.mark.parametrize("marks", ["‘’", "''"])
def test_a_quotation_in_single_marks_is_kept_whole(marks):
    said = [
        f"The pier's {part} has stood in the surf for a century, and nobody has ever mended it." for part in "ABCDEF"
    ]
    fitness = text_of(f"{marks[0]}{' '.join(said)}{marks[1]} The pilots' union calls it 'a ruin' today.").fitness
    assert [fitness.stands_alone(index) for index in range(7)] == [False] * 6 + [True]
