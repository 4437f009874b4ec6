"""Fits a model with scikit-learn, and turns it into the plain arrays that skimlight.models runs."""

import shutil
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import PoissonRegressor
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from skimlight import models
from skimlight.models import Model, Network, Table, Trees

Values = NDArray[Any]

_NEGLIGIBLE = 1e-12
"""The weights of an unused input decay to subnormal numbers, which some processors multiply very slowly."""


def fit_network(
    table: Table,
    targets: Values,
    weights: Values | None = None,
    *,
    loss: str = "log_loss",
    units: int = 16,
    members: int = 3,
    passes: int = 6,
    alpha: float = 1e-3,
) -> Network:
    """A small ensemble, merged with the scaling of its inputs into one wider network."""
    scaler = StandardScaler()
    scaled = scaler.fit_transform(table)
    settings = {"hidden_layer_sizes": (units,), "alpha": alpha, "batch_size": min(256, len(table)), "max_iter": passes}
    fitted = [
        MLPClassifier(**settings, random_state=seed)
        if loss == "log_loss"
        else MLPRegressor(loss=loss, **settings, random_state=seed)
        for seed in range(members)
    ]
    with warnings.catch_warnings(), threadpool_limits(1):
        warnings.simplefilter("ignore", ConvergenceWarning)  # stopping early is what keeps the model general
        for member in fitted:
            member.fit(scaled, targets, sample_weight=None if weights is None else weights / weights.mean())
    hidden = np.hstack([member.coefs_[0] for member in fitted]) / scaler.scale_[:, None]
    bias = np.concatenate([member.intercepts_[0] for member in fitted]) - scaler.mean_ @ hidden
    output = np.concatenate([*(m.coefs_[1][:, 0] for m in fitted), sum(m.intercepts_[1] for m in fitted)]) / members
    hidden[abs(hidden) < _NEGLIGIBLE] = 0
    return Network({"hidden": np.vstack([hidden, bias]).astype(np.float32), "output": output.astype(np.float32)})


def fit_linear(table: Table, targets: Values, weights: Values | None = None, *, alpha: float) -> Network:
    """A Poisson regression, whose score is the logarithm of the expected target."""
    scaler = StandardScaler()
    scaled = scaler.fit_transform(table.astype(np.float64))
    with threadpool_limits(1):
        learner = PoissonRegressor(alpha=alpha, max_iter=300).fit(scaled, targets, weights)
    return linear_model(learner.coef_, learner.intercept_, scaler)


def linear_model(slopes: Values, intercept: float | Values, scaler: StandardScaler) -> Network:
    """One that was fitted on scaled inputs, as a network for the inputs themselves."""
    slopes = slopes / scaler.scale_
    unit = np.append(slopes, intercept - scaler.mean_ @ slopes).astype(np.float32)
    # Two rectified units pass a value of either sign.
    return Network({"hidden": np.column_stack([unit, -unit]), "output": np.array([1, -1, 0], np.float32)})


def fit_trees(
    table: Table, targets: Values, weights: Values | None = None, *, loss: str = "log_loss", **settings: object
) -> Trees:
    """`settings` are those of scikit-learn's histogram gradient boosting."""
    kind = HistGradientBoostingClassifier if loss == "log_loss" else HistGradientBoostingRegressor
    learner = kind(loss=loss, early_stopping=False, random_state=0, **settings)
    with threadpool_limits(1):
        learner.fit(table, targets, sample_weight=weights)
    return trees_of(learner)


def trees_of(learner: HistGradientBoostingClassifier | HistGradientBoostingRegressor) -> Trees:
    """scikit-learn has no public view of these trees, so a test compares the result with its own predictions."""
    splits: list[tuple[int, int, float, int]] = []
    leaves = np.zeros((len(learner._predictors), learner.max_leaf_nodes))

    def add(tree: int, nodes: Values, number: int, first_leaf: int) -> int:
        """Adds the node and all below it, and returns the number of the next leaf."""
        node = nodes[number]
        if node["is_leaf"]:
            leaves[tree, first_leaf] = node["value"]
            return first_leaf + 1
        middle = add(tree, nodes, node["left"], first_leaf)
        splits.append((tree, node["feature_idx"], node["num_threshold"], 2**32 - 1 - (2**middle - 2**first_leaf)))
        return add(tree, nodes, node["right"], middle)

    for tree, [predictor] in enumerate(learner._predictors):
        add(tree, predictor.nodes, 0, 0)
    leaves[0] += learner._baseline_prediction.item()
    types = {"trees": np.int16, "features": np.int16, "thresholds": np.float64, "masks": np.uint32}
    arrays = {name: np.array([split[n] for split in splits], kind) for n, (name, kind) in enumerate(types.items())}
    return Trees({**arrays, "leaves": leaves.astype(np.float32)})


def save(name: str, model: Model) -> None:
    """Replaces the shipped weights of that name, also for the training steps that follow."""
    np.savez(models.WEIGHTS / f"{name}.npz", allow_pickle=False, **model.arrays)
    models.load.cache_clear()


@contextmanager
def scratch_weights() -> Iterator[None]:
    """Inside, `save` and `load` use a copy of the shipped weights, so that trying a model changes nothing."""
    shipped = models.WEIGHTS
    with TemporaryDirectory() as folder:
        models.WEIGHTS = Path(shutil.copytree(shipped, Path(folder, "weights")))
        try:
            yield
        finally:
            models.WEIGHTS = shipped
            models.load.cache_clear()
