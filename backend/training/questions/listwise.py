"""Fits a network to put a right answer first in its list.

scikit-learn has no such loss. Its classifiers judge each row alone, and so spend most of their effort on telling easy
questions from hard ones.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from skimlight.language.terms import Bools, Floats
from skimlight.models import Network, Table

_LISTS_A_STEP = 16
_RATE = 0.01


class Choice(NamedTuple):
    """A list to choose from."""

    table: Table
    is_right: Bools
    fold: int


def fit_listwise(
    choices: Sequence[Choice], units: int = 12, members: int = 4, passes: int = 10, decay: float = 0.003
) -> Network:
    """A small ensemble, merged with the scaling of its inputs into one network. A list needs a right row to count."""
    choices = [choice for choice in choices if choice.is_right.any()]
    rows = np.vstack([choice.table for choice in choices]).astype(np.float64)
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 0.05
    scaled = [choice._replace(table=_with_bias((choice.table - mean) / spread)) for choice in choices]
    fitted = [_fit_member(scaled, units, passes, decay, np.random.default_rng(seed)) for seed in range(members)]
    hidden, output = (np.hstack(parts) for parts in zip(*fitted, strict=True))
    hidden[:-1] /= spread[:, None]
    hidden[-1] -= mean @ hidden[:-1]
    return Network({"hidden": hidden.astype(np.float32), "output": np.append(output / members, 0).astype(np.float32)})


def _with_bias(table: Floats) -> Table:
    return np.column_stack([table, np.ones(len(table))]).astype(np.float32)


def _fit_member(
    choices: list[Choice], units: int, passes: int, decay: float, random: np.random.Generator
) -> tuple[Floats, Floats]:
    """Adam, at a falling rate, on the log of the right rows' share of the softmax."""
    width = choices[0].table.shape[1]
    weights = random.normal(0, 0.1, (width + 1, units))  # the last row is the output layer
    momentum, variance = np.zeros_like(weights), np.zeros_like(weights)
    order = np.concatenate([random.permutation(len(choices)) for _ in range(passes)])
    steps = np.array_split(order, max(1, len(order) // _LISTS_A_STEP))
    for step, numbers in enumerate(steps, 1):
        gradient = _gradient(weights.astype(np.float32), [choices[number] for number in numbers]) + decay * weights
        momentum += 0.1 * (gradient - momentum)
        variance += 0.01 * (gradient**2 - variance)
        rate = _RATE * (1 - step / len(steps)) * np.sqrt(1 - 0.99**step) / (1 - 0.9**step)
        weights -= rate * momentum / (np.sqrt(variance) + 1e-8)
    return weights[:-1], weights[-1]


def _gradient(weights: Table, choices: list[Choice]) -> Floats:
    table = np.vstack([choice.table for choice in choices])
    sizes = [len(choice.table) for choice in choices]
    owners = np.repeat(np.arange(len(choices)), sizes)
    units = np.maximum(table @ weights[:-1], 0)
    odds = np.exp((units @ weights[-1]).astype(np.float64))
    right = odds * np.concatenate([choice.is_right for choice in choices])
    errors = odds / np.bincount(owners, odds)[owners] - right / np.bincount(owners, right)[owners]
    errors = (errors / len(choices)).astype(np.float32)
    return np.vstack([table.T @ (np.outer(errors, weights[-1]) * (units > 0)), errors @ units])
