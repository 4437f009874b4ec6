import tomllib
from importlib.resources import files
from typing import get_args

import pytest

from skimlight.language.cues import Cue, has_cue
from skimlight.language.standing import Standing
from tests.summary.texts import text_of

FIRST = "The harbour closed for two days in March."


def passage(sentence):
    return Standing(text_of(FIRST, sentence)).passage(1)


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
    assert Standing(text_of(sentence)).stands_alone(0)
    assert passage(sentence) == range(2)


def test_a_quotation_is_kept_whole():
    text = text_of('"The pier is old and tired. The town must build a new one," the mayor said.')
    assert Standing(text).passage(0) == range(len(text.sentences))


def test_a_sentence_that_only_reads_better_in_context_is_told_from_one_that_needs_it():
    standing = Standing(text_of(FIRST, "The vessel was towed to the yard."))
    assert (standing.stands_alone(1), standing.echoes(1), standing.leans(1)) == (True, True, False)


def test_every_cue_is_known_and_none_matches_everything():
    for language, cues in tomllib.loads(files("skimlight.language").joinpath("cues.toml").read_text("utf-8")).items():
        assert set(cues) <= set(get_args(Cue))
        assert not any(has_cue("0", cue, language) for cue in cues)
