"""Answers with the real model installed."""

import shutil
import subprocess
import sys
import threading

import pytest

from skimlight.answer import model
from skimlight.answer.model import DamagedModelError, loaded, store
from skimlight.answer.ranking import rank_passages
from skimlight.answer.summary import summarize_for
from tests.answer.pages import FERRY, MUSEUM, best, codes
from tests.summary.texts import text_of

REFERENCE = {
    ("how long is the trip?", "The crossing takes 45 minutes."): -0.8,
    ("how long is the trip?", "The cafe serves soup."): -8.1,
    ("may I bring my dog?", "Hunde dürfen an der Leine mitfahren."): 0.04,
    ("门票多少钱？", "成人票价为十二元。"): 0.61,
    ("کشتی کی حرکت می\u200cکند؟", "The ferry leaves at nine."): -1.52,
}
"""The scores of the unconverted model under transformers and PyTorch."""


@pytest.fixture(autouse=True)
def _installed(home_with_model, monkeypatch):
    monkeypatch.setenv("SKIMLIGHT_HOME", str(home_with_model))


def test_scores_are_those_of_the_reference_implementation():
    for (query, passage), expected in REFERENCE.items():
        assert loaded.get().scores(query, [passage])[0] == pytest.approx(expected, abs=0.5)


def test_it_answers_in_other_words_and_across_languages():
    assert "seasick" in best(FERRY, "what if the waves make me feel nauseous?").text
    swedish = text_of("Museet öppnade 1984.", "Barn går in gratis.", "Kaféet serverar soppa.", language="sv")
    assert best(swedish, "do children have to pay?").text == "Barn går in gratis."


def test_it_doubts_where_the_page_is_silent():
    assert codes(FERRY, "who designed the engine?") == ["unsure"]
    assert codes(FERRY, "how long does the crossing take?") == []
    assert codes(FERRY, "xylophone") == ["no-match"]


def test_it_ranks_several_pages_on_one_scale():
    ranking = rank_passages([FERRY, MUSEUM], "what is the oldest exhibit?")
    top = ranking.best[0]
    assert (top.text, ranking.is_unsure) == (1, False)
    assert "canoe" in MUSEUM.sentences[top.sentence]


def test_a_very_long_query_and_passage_are_read():
    assert loaded.get().scores("tide " * 2000, ["the tide " * 5000]).shape == (1,)


def test_a_summary_without_a_query_loads_no_model():
    script = "import skimlight, sys; skimlight.summarize('The tide rises. It falls.'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"ctranslate2", "huggingface_hub", "opencc"}.isdisjoint(modules)


def test_it_is_kept_between_questions_and_let_go_when_idle(monkeypatch):
    first = loaded.get()
    assert loaded.get() is first
    monkeypatch.setattr(model, "IDLE_SECONDS", 0)
    loaded.get()
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer) and not thread.interval:
            thread.join()
    assert loaded.get() is not first


@pytest.mark.parametrize("damage", ["a changed byte", "a missing file"])
def test_a_damaged_model_gives_way_to_the_built_in_ranker(home_with_model, tmp_path, monkeypatch, damage):
    monkeypatch.setenv("SKIMLIGHT_HOME", str(shutil.copytree(home_with_model, tmp_path / "home")))
    if damage == "a missing file":
        (store.folder() / "output.npy").unlink()
    else:
        with (store.folder() / "model.bin").open("r+b") as file:
            file.seek(50_000_000)
            file.write(b"damage")
    query = "how long does the crossing take?"
    summary = summarize_for(FERRY, query)
    assert summary.sentences == summarize_for(FERRY, query, use_model=False).sentences
    assert summary.notices[-1].code == "answer-model-damaged"
    assert store.status().state == "damaged"
    with pytest.raises(DamagedModelError, match="model install"):
        model.check()
    assert store.remove()
    assert "answer-model-damaged" not in codes(FERRY, query)
