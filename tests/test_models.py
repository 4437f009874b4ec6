import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier

from skimlight import models
from training.fitting import fit_linear, fit_network, fit_trees, save, scratch_weights, trees_of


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


@pytest.mark.parametrize("fit", [fit_network, fit_trees, lambda *data: fit_linear(*data, alpha=0.01)])
def test_fitting_twice_gives_the_same_weights(fit):
    first, second = (fit(*examples(0)).arrays for _ in range(2))
    assert all(np.array_equal(first[name], second[name]) for name in first)


def test_a_linear_model_learns_the_logarithm_of_its_target():
    table, _ = examples(0)
    logarithms = 0.5 * table[:, 0] - table[:, 2] + 0.2
    assert fit_linear(table, np.exp(logarithms), alpha=0).scores(table) == pytest.approx(logarithms, abs=0.01)


def test_trying_a_model_leaves_the_shipped_weights_alone():
    with scratch_weights():
        save("made-up", fit_trees(*examples(0), max_iter=2))
    assert not (models.WEIGHTS / "made-up.npz").exists()


def test_the_shipped_weights_are_plain_arrays_under_three_megabytes():
    files = list(models.WEIGHTS.iterdir())
    assert sum(file.stat().st_size for file in files) < 3_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as arrays:
            assert all(np.isfinite(array).all() for array in arrays.values())
