import gzip
import json
import sys

import pytest

from skimlight.rank import auto
from skimlight.rank.auto import model, train
from skimlight.rank.protocol import Goal
from tests.summary.articles import ARTICLES, article_text

pytestmark = pytest.mark.filterwarnings("ignore:Got `batch_size`")


def run(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["train", *map(str, arguments)])
    train.main()


def test_training_twice_gives_the_same_usable_weights(tmp_path, monkeypatch):
    with gzip.open(tmp_path / "tiny.jsonl.gz", "wt") as corpus:
        for article in ARTICLES * 30:
            record = {"lang": article["language"], "references": [article["reference"]], **article}
            print(json.dumps(record), file=corpus)
    first, second = tmp_path / "first.npz", tmp_path / "second.npz"
    for output in (first, second):
        run(monkeypatch, tmp_path, "--output", output)
    assert first.read_bytes() == second.read_bytes()

    text = article_text(ARTICLES[0])
    best = auto.scores(text, Goal(1), model.load(first)).argmax()
    assert "floating wetlands" in text.sentences[best].lower()


def test_a_folder_without_corpora_is_named(tmp_path, monkeypatch, capsys):
    with pytest.raises(SystemExit):
        run(monkeypatch, tmp_path)
    assert f"{tmp_path} holds no" in capsys.readouterr().err


def test_the_weights_are_under_a_megabyte():
    assert model.WEIGHTS.stat().st_size < 1_000_000
