import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier

from skimlight import models
from training.fitting import fit_network, fit_trees, save, trees_of


def examples(seed, rows=2000):
    table = np.random.default_rng(seed).normal(size=(rows, 6)).astype(np.float32)
    table[:, 2] = table[:, 2] > 0
    return table, table[:, 0] * table[:, 1] + table[:, 2] > 0.5


@pytest.mark.parametrize("leaves", [2, 7, 32])
def test_trees_score_as_scikit_learn_does(leaves):
    learner = HistGradientBoostingClassifier(max_iter=20, max_leaf_nodes=leaves).fit(*examples(0))
    unseen, _ = examples(1)
    assert trees_of(learner).scores(unseen) == pytest.approx(learner.decision_function(unseen), abs=1e-5)


@pytest.mark.parametrize("fit", [lambda *data: fit_network(*data, passes=250), fit_trees])
def test_a_saved_model_tells_unseen_rows_apart(fit, tmp_path, monkeypatch):
    monkeypatch.setattr(models, "WEIGHTS", tmp_path)
    save("made-up", fit(*examples(0)))
    unseen, truth = examples(1)
    assert np.mean((models.load("made-up").chances(unseen) > 0.5) == truth) > 0.9
    assert len(models.load("made-up").scores(unseen[:0])) == 0
